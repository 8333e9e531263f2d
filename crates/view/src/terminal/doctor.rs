//! What `doctor` reports.

use banrye_runner::{Cache, Containment, Health, Language, RunError};
use indicatif::HumanBytes;

use crate::Lang;
use crate::terminal::excerpt::{self, indented};
use crate::terminal::paint::{BAD, FAINT, GOOD, STRONG, paint};
use crate::terminal::text::visible;
use crate::words::building;

fn item(is_good: bool, text: &str) -> String {
    format!(
        "  {} {}\n",
        if is_good {
            paint(GOOD, "✓")
        } else {
            paint(BAD, "✗")
        },
        visible(text)
    )
}

/// Each language, and whether a tiny program builds and runs in it.
pub fn languages(lang: Lang, languages: &[(Language, Health)]) -> String {
    let line = |(language, health): &(Language, Health)| {
        let name = format!("{:10}", language.name());
        match health {
            Health::Works(tool) => {
                item(true, &format!("{name}  {}", tool.version))
                    + &format!(
                        "{:16}{}\n",
                        "",
                        paint(FAINT, visible(&tool.path.to_string_lossy()))
                    )
            }
            Health::Missing => {
                let command = language.command();
                let install = building::install(lang, *language);
                item(
                    false,
                    &say!(
                        lang,
                        "{name}  {command} was not found; {install}",
                        "{name}  {command} 없음. {install}"
                    ),
                )
            }
            Health::Unresponsive(tool) => {
                let complaint = building::unresponsive(lang, tool);
                item(false, &format!("{name}  {complaint}"))
            }
            Health::Broken(tool, reason) => {
                let path = tool.path.display();
                item(
                    false,
                    &say!(
                        lang,
                        "{name}  {path} cannot build and run a tiny program:",
                        "{name}  {path}(으)로 작은 프로그램을 빌드하고 실행하지 못했습니다:"
                    ),
                ) + &indented(&excerpt::lines(reason, 0, 6), 16)
            }
        }
    };
    let heading = lang.pick(
        "Languages (✓: a tiny program builds and runs)",
        "언어 (✓: 작은 프로그램이 빌드되고 실행됨)",
    );
    format!(
        "{}\n{}\n",
        paint(STRONG, heading),
        languages.iter().map(line).collect::<String>()
    )
}

/// What a checked program is kept from doing.
pub fn containment(lang: Lang, containment: &Result<Containment, RunError>) -> String {
    let items = match containment {
        Ok(containment) => {
            let rules = [
                (
                    true,
                    lang.pick(
                        "limits on CPU time, wall time, memory and output",
                        "CPU 시간, 실제 시간, 메모리, 출력 제한",
                    ),
                ),
                (
                    containment.detached,
                    lang.pick(
                        "processes that detach are ended too",
                        "따로 떨어져 나간 프로세스도 종료",
                    ),
                ),
                (
                    containment.writes,
                    lang.pick(
                        "no writes outside the scratch folder",
                        "임시 폴더 밖에는 쓰기 금지",
                    ),
                ),
                (containment.network, lang.pick("no TCP", "TCP 금지")),
            ];
            let absent = lang.pick(
                " (not available on this system)",
                " (이 시스템에서는 지원되지 않음)",
            );
            rules
                .map(|(holds, rule)| {
                    item(holds, &format!("{rule}{}", if holds { "" } else { absent }))
                })
                .concat()
        }
        Err(error) => item(
            false,
            &say!(
                lang,
                "no program can be run: {error}; is the temporary folder writable?",
                "프로그램을 실행할 수 없습니다: {error}. 임시 폴더에 쓸 수 있는지 확인하세요"
            ),
        ),
    };
    format!(
        "{}\n{items}\n",
        paint(STRONG, lang.pick("Containment", "격리"))
    )
}

/// Where the cache is, and how full.
pub fn cache(lang: Lang, cache: Option<&Cache>) -> String {
    let text =
        match cache.and_then(|cache| Some((cache.folder()?.display(), HumanBytes(cache.size())))) {
            Some((folder, size)) => {
                let bound = HumanBytes(Cache::BOUND);
                item(
                    true,
                    &say!(
                        lang,
                        "{folder}: {size} of {bound}; `banrye doctor --clear-cache` empties it",
                        "{folder}: {bound} 중 {size}. `banrye doctor --clear-cache`로 비웁니다"
                    ),
                )
            }
            None => item(
                false,
                &say!(
                    lang,
                    "it cannot be written, so every run builds again; set BANRYE_CACHE to a folder",
                    "캐시에 쓸 수 없어 매번 다시 빌드합니다. BANRYE_CACHE에 폴더를 지정하세요"
                ),
            ),
        };
    format!("{}\n{text}", paint(STRONG, lang.pick("Cache", "캐시")))
}
