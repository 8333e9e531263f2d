//! Reads and writes a page that is built like the samples.

const BEFORE_URL: &str = concat!(
    "<html lang=\"ko\" xml:lang=\"ko\" xmlns=\"http://www.w3.org/1999/xhtml\">\n",
    "<head>\n  <meta charset=\"utf-8\">\n  <meta property=\"og:url\" content=\"https://",
);
const BEFORE_BODY: &str = "\"/>\n</head>  \n<body>\n";
const AFTER_BODY: &str = "\n</body>\n</html>";
const BEFORE_LINK: &str = "<a href=\"https://";
const BEFORE_LABEL: &str = "\">";
const AFTER_LABEL: &str = "</a>";

pub struct Page<'a> {
    pub url: &'a str,
    pub links: Vec<&'a str>,
    /// The stretches of the body that are outside any tag.
    texts: Vec<&'a str>,
}

impl<'a> Page<'a> {
    pub fn read(html: &'a str) -> Option<Self> {
        let inner = html.strip_prefix(BEFORE_URL)?.strip_suffix(AFTER_BODY)?;
        let (url, body) = inner.split_once(BEFORE_BODY)?;
        let mut parts = body.split(BEFORE_LINK);
        let mut texts = vec![parts.next()?];
        let mut links = Vec::new();
        for part in parts {
            let (link, rest) = part.split_once(BEFORE_LABEL)?;
            let (label, after) = rest.split_once(AFTER_LABEL)?;
            links.push(link);
            texts.extend([label, after]);
        }
        let has_markup = texts.iter().any(|text| text.contains(['<', '>', '"']));
        let has_addresses = links.iter().copied().chain([url]).all(is_address);
        (has_addresses && !has_markup).then_some(Self { url, links, texts })
    }

    pub fn basic_score(&self, word: &str) -> usize {
        self.texts.iter().map(|text| occurrences(text, word)).sum()
    }
}

fn is_address(text: &str) -> bool {
    let is_allowed = |letter| matches!(letter, 'a'..='z' | '0'..='9' | '.' | '/');
    !text.is_empty() && text.chars().all(is_allowed)
}

/// Whole words, in either case. Anything but a letter separates them.
pub fn occurrences(text: &str, word: &str) -> usize {
    let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
    words.filter(|it| it.eq_ignore_ascii_case(word)).count()
}

pub fn write(url: &str, body: &str) -> String {
    [BEFORE_URL, url, BEFORE_BODY, body, AFTER_BODY].concat()
}

pub fn write_link(url: &str, label: &str) -> String {
    [BEFORE_LINK, url, BEFORE_LABEL, label, AFTER_LABEL].concat()
}
