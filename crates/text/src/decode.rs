//! Turns text in any encoding that people save it in into UTF-8, as a stream.
//!
//! UTF-16 shows in the first two bytes. Every other supported encoding agrees on ASCII, so ASCII
//! passes through untouched and the choice waits for the first byte above 127.

use std::io::{self, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How many bytes, from the first that is not ASCII, decide the encoding.
const EVIDENCE: usize = 4096;

/// Decodes UTF-8, UTF-16, CP949 or Windows-1252, and drops a byte-order mark.
///
/// ```
/// assert_eq!(banrye_text::decode(b"\xbf\xb9\xc1\xa6 1"), "예제 1");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    let encoding = declared(bytes).unwrap_or_else(|| match str::from_utf8(bytes) {
        // The detector would say the same, but takes far longer over a large text.
        Ok(_) => UTF_8,
        Err(_) => guess(bytes, true),
    });
    encoding.decode(bytes).0.into_owned()
}

/// The text with a line feed for each CRLF and each lone CR.
pub fn with_line_feeds(text: String) -> String {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text
    }
}

/// The encoding that a byte-order mark, or the zero half of an ASCII character in UTF-16, gives away.
fn declared(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [1..=127, 0, ..] => Some(UTF_16LE),
        [0, 1..=127, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(start).map(|(encoding, _)| encoding),
    }
}

/// The likeliest encoding of `sample`. An incomplete sample may end in mid-character.
fn guess(sample: &[u8], complete: bool) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The detector is slow, and lines of ASCII tell it nothing.
    for line in sample.split_inclusive(|&byte| byte == b'\n') {
        if !line.is_ascii() {
            detector.feed(line, false);
        }
    }
    detector.feed(b"", complete);
    // A word or two is little to go by, so the detector is told to expect Korean. It then also says
    // Korean when it has no idea, as for numbers with a no-break space between them.
    match detector.guess(Some(b"kr"), Utf8Detection::Allow) {
        guessed if guessed == UTF_8 => UTF_8,
        guessed if guessed == EUC_KR && is_cp949(sample, complete) => EUC_KR,
        _ => WINDOWS_1252,
    }
}

/// Whether `sample` is well formed in CP949, which encoding_rs calls EUC-KR.
fn is_cp949(sample: &[u8], complete: bool) -> bool {
    let mut decoded = String::with_capacity(3 * sample.len() + 4);
    let mut decoder = EUC_KR.new_decoder_without_bom_handling();
    let (result, _) = decoder.decode_to_string_without_replacement(sample, &mut decoded, complete);
    result == DecoderResult::InputEmpty
}

/// A reader that yields well-formed UTF-8.
pub(crate) struct Decoder<'a> {
    source: Box<dyn Read + Send + 'a>,
    stage: Stage,
}

#[derive(PartialEq)]
enum Stage {
    Unread,
    AsciiSoFar,
    Decoding,
}

impl<'a> Decoder<'a> {
    pub(crate) fn new(source: impl Read + Send + 'a) -> Self {
        Self {
            source: Box::new(source),
            stage: Stage::Unread,
        }
    }

    /// Fills `buffer`, and falls short only at the end of the input.
    pub(crate) fn fill(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let filled = read_fully(&mut self.source, buffer)?;
        if self.stage == Stage::Decoding {
            return Ok(filled);
        }
        let encoding = if self.stage == Stage::Unread {
            declared(&buffer[..filled])
        } else {
            None
        };
        self.stage = Stage::AsciiSoFar;
        if encoding.is_none() && buffer[..filled].is_ascii() {
            return Ok(filled);
        }
        let ascii = if encoding.is_some() {
            0
        } else {
            Encoding::ascii_valid_up_to(&buffer[..filled])
        };
        self.start_decoding(
            buffer[ascii..filled].to_vec(),
            filled < buffer.len(),
            encoding,
        )?;
        Ok(ascii + read_fully(&mut self.source, &mut buffer[ascii..])?)
    }

    fn start_decoding(
        &mut self,
        mut undecoded: Vec<u8>,
        ended: bool,
        encoding: Option<&'static Encoding>,
    ) -> io::Result<()> {
        let mut rest = std::mem::replace(&mut self.source, Box::new(io::empty()));
        // A terminal that has signalled its end would wait for more if it were read again.
        if ended
            || rest
                .by_ref()
                .take(EVIDENCE as u64)
                .read_to_end(&mut undecoded)?
                < EVIDENCE
        {
            rest = Box::new(io::empty());
        }
        let sample = &undecoded[..undecoded.len().min(EVIDENCE)];
        let encoding = encoding.unwrap_or_else(|| guess(sample, sample.len() < EVIDENCE));
        let bytes = Cursor::new(undecoded).chain(rest);
        self.source = Box::new(
            DecodeReaderBytesBuilder::new()
                .encoding(Some(encoding))
                .build(bytes),
        );
        self.stage = Stage::Decoding;
        Ok(())
    }
}

fn read_fully(source: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
    let mut filled = 0;
    while filled < buffer.len() {
        match source.read(&mut buffer[filled..]) {
            Ok(0) => break,
            Ok(count) => filled += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(filled)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks that `bytes` give `text`, both whole and as a stream.
    #[track_caller]
    fn assert_decodes(bytes: &[u8], text: &str) {
        assert_eq!(decode(bytes), text);
        let mut buffer = vec![0; text.len() + bytes.len() + 8];
        let length = Decoder::new(bytes).fill(&mut buffer).unwrap();
        assert_eq!(str::from_utf8(&buffer[..length]), Ok(text));
    }

    #[test]
    fn unicode_is_read_with_or_without_a_mark() {
        let text = "1\u{A0}2 예제 \u{FFFD}\n";
        for marked in [text, &format!("\u{FEFF}{text}")] {
            assert_decodes(marked.as_bytes(), text);
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = marked.encode_utf16().flat_map(order).collect();
                assert_decodes(&bytes, text);
            }
        }
    }

    #[test]
    fn one_korean_character_is_enough_for_cp949() {
        for character in ('가'..='힣')
            .chain('ㄱ'..='ㅣ')
            .chain("≤×…\u{3000}".chars())
        {
            let text = format!("int n; // {character}\n");
            let bytes = EUC_KR.encode(&text).0;
            // A few pairs of bytes are UTF-8 as well, and nothing can tell which was meant.
            if str::from_utf8(&bytes).is_err() {
                assert_decodes(&bytes, &text);
            }
        }
    }

    #[test]
    fn korean_is_read_wherever_the_evidence_is_cut() {
        for start in ["", "가 "] {
            let text = start.to_owned() + &"예제".repeat(EVIDENCE);
            assert_decodes(&EUC_KR.encode(&text).0, &text);
            assert_decodes(text.as_bytes(), &text);
        }
    }

    #[test]
    fn a_few_western_characters_are_windows_1252() {
        let texts = [
            "1\u{A0}2\n",
            "1\u{A0}",
            "[1,\u{A0}-2]",
            "1\u{A0}\u{A0}\u{A0}2",
            "# 10² ± 1 × 2\n",
            "// it’s – “x”",
            "José Müller\n",
        ];
        for text in texts {
            assert_decodes(&WINDOWS_1252.encode(text).0, text);
        }
    }
}
