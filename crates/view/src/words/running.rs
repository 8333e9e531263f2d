//! Words for why a program could not be run. The machine is at fault, and not any source.

use banrye_runner::{MachineLimit, Resource, RunError};

use crate::lang::grouped;
use crate::words::building;
use crate::{Diagnostic, Lang};

pub(crate) fn cancelled(lang: Lang) -> Diagnostic {
    Diagnostic::note(say!(lang, "the check was stopped", "검사를 중단했습니다"))
}

/// Why no program at all can be run.
pub fn cannot_start(lang: Lang, cause: &RunError) -> Diagnostic {
    error(lang, lang.pick("programs", "프로그램"), cause)
}

/// `who` is what to call the program.
pub(crate) fn error(lang: Lang, who: &str, error: &RunError) -> Diagnostic {
    match error {
        RunError::Cancelled(_) => cancelled(lang),
        RunError::Machine(limit) => {
            let (cause, mend) = machine_limit(lang, *limit);
            Diagnostic::error(say!(
                lang,
                "cannot run {who} as a judge would: {cause}",
                "{who}을(를) 채점 환경처럼 실행할 수 없습니다: {cause}"
            ))
            .advise(mend)
            .advise(say!(
                lang,
                "this is no verdict on the program",
                "프로그램에 대한 판정이 아닙니다"
            ))
        }
        RunError::MissingPackage(name) => building::missing_package(lang, who, name),
        RunError::System(error) => Diagnostic::error(say!(
            lang,
            "cannot run {who}: {error}",
            "{who}을(를) 실행할 수 없습니다: {error}"
        ))
        .advise(say!(
            lang,
            "`banrye doctor` checks the toolchains, the cache and the temporary folder",
            "`banrye doctor`로 컴파일러, 캐시, 임시 폴더를 점검하세요"
        )),
    }
}

/// What the limit is, and how to lift it.
fn machine_limit(lang: Lang, limit: MachineLimit) -> (String, String) {
    match limit {
        MachineLimit::Ulimit(resource, most) => {
            let (flag, name, amount) = ulimit(lang, resource, most);
            let cause = say!(
                lang,
                "this machine limits {name} to {amount} (`ulimit -{flag}`)",
                "이 컴퓨터에서는 {name} 한도가 {amount}입니다 (`ulimit -{flag}`)"
            );
            let mend = say!(
                lang,
                "use a shell that has not run `ulimit -{flag}`, or ask the administrator to raise the hard limit",
                "`ulimit -{flag}` 명령을 실행하지 않은 셸을 쓰거나, 관리자에게 하드 한도를 올려 달라고 요청하세요"
            );
            (cause, mend)
        }
        MachineLimit::Disk => {
            let folder = std::env::temp_dir();
            let folder = folder.display();
            let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
            let cause = say!(
                lang,
                "the disk of the temporary folder ({folder}) or of the cache is full",
                "임시 폴더({folder})나 캐시가 있는 디스크가 가득 찼습니다"
            );
            let mend = say!(
                lang,
                "make room, as `banrye doctor --clear-cache` does, or point {variable} and BANRYE_CACHE at another disk",
                "`banrye doctor --clear-cache` 등으로 공간을 비우거나, {variable}와 BANRYE_CACHE를 다른 디스크로 지정하세요"
            );
            (cause, mend)
        }
        MachineLimit::Busy => {
            let cause = say!(
                lang,
                "this machine is too busy for the compiler to finish",
                "컴퓨터가 너무 바빠서 컴파일을 끝내지 못했습니다"
            );
            let mend = say!(
                lang,
                "close other programs, or try again later",
                "다른 프로그램을 닫거나 잠시 뒤에 다시 시도하세요"
            );
            (cause, mend)
        }
        MachineLimit::Killed => {
            let cause = say!(
                lang,
                "the system killed a process, most likely for want of memory",
                "시스템이 프로세스를 강제로 종료했습니다. 메모리 부족일 가능성이 큽니다"
            );
            let mend = say!(
                lang,
                "close other programs, or give this machine or container more memory",
                "다른 프로그램을 닫거나, 이 컴퓨터나 컨테이너의 메모리를 늘리세요"
            );
            (cause, mend)
        }
    }
}

/// A resource's flag in bash and zsh, its name, and an amount of it.
fn ulimit(lang: Lang, resource: Resource, most: u64) -> (char, &'static str, String) {
    let bytes = match most >> 20 {
        0..10 => format!("{} KB", grouped(most >> 10)),
        megabytes => format!("{} MB", grouped(megabytes)),
    };
    let seconds = say!(lang, "{most} s", "{most}초");
    let count = say!(lang, "{most}", "{most}개");
    match resource {
        Resource::AddressSpace => ('v', lang.pick("virtual memory", "가상 메모리"), bytes),
        Resource::Data => ('d', lang.pick("data", "데이터 영역"), bytes),
        Resource::Stack => ('s', lang.pick("the stack", "스택"), bytes),
        Resource::CpuTime => ('t', lang.pick("CPU time", "CPU 시간"), seconds),
        Resource::FileSize => ('f', lang.pick("the size of a file", "파일 크기"), bytes),
        Resource::OpenFiles => ('n', lang.pick("open files", "열린 파일 수"), count),
        Resource::Processes => (
            'u',
            lang.pick("processes and threads", "프로세스와 스레드 수"),
            count,
        ),
    }
}
