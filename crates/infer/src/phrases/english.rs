//! The wordings of AtCoder, LeetCode and Codeforces.

use super::Meaning::*;
use super::Trait::*;
use super::{Grammar, Rules, compiled, pattern};

#[rustfmt::skip]
const RULES: Rules = &[
    // What only looks like a restriction.
    (r"not necessarily (distinct|different|unique|sorted|connected|simple|in \w+ order)|possibly empty|{n}-(indexed|based)|{n}-?{v} (integer )?(array|matrix|grid|list)|binary tree", Nothing),
    (r"(does|do|will) not (have|contain|begin or end with|start or end with) (any )?(a space|leading or trailing spaces)|(has|have|are) no leading or trailing spaces", Nothing),
    (r"(if|when(ever)?|where|for( all| each| every| any)?( {v}(, {v}| and {v})*)?( such that| with)?) \(?{i}( and {i})?|for (all|each|every|any)( valid| integers?)? {v}(, {v}| and {v})*", Nothing),
    (r"(it is |it's |is |are )?guaranteed( that| to)?|(you )?(may|can) assume( that)?|(is|are) generated (such|so|in such a way) that|may or may not be \w+|i\.e\.|that is,|in other words", Nothing),
    (r"(in|for) (each |a |an |all |the )?(quer(y|ies)|operations?) of (the )?((first|second|third|and|,) )*(types?|kinds?)( {n})?|(in|for) (each |a |the )?type-?{n} quer(y|ies)", Nothing),

    // The layout.
    (r"each test (contains|consists of) (multiple|several) test cases", Nothing),
    (r"^input is given from standard input|(in|for) (all|each|every) (events?|quer(y|ies))", Nothing),
    (r"(the )?(input|it) (ends|is terminated|will be terminated|terminates) (with|by|when)[^.]*|(the )?(last|final) (line|test case) (is followed by|contains|will be)[^.]*{n}", Sentinel),
    (r"(until|by) (the )?(end of (the )?(file|input)|eof)", UntilEnd),
    (r"(the {n}-?th of |each of )?(the )?(next|following|subsequent|remaining) {x} (input )?lines|{v} lines( follow)?", Lines),
    (r"(for )?(each|every) (of the {v} )?(sub-)?(test case|testcase|test set|test|data set|dataset|case)s?", Case),
    (r"(each|every)( of these| such)? lines?|the {v}-?th( of these| of them)?( lines?)? contains", EachLine),
    (r"(first|second|third|fourth|next|last|only|single|one|following|final|a)( and only)? (input )?line|(the )?input (consists of|contains|is|will be|will contain|begins with|starts with)", Line),
    (r"{v},? ({v},? )*… ,?( and)? {v}", Sequence),

    // Bounds.
    (r"(in |within )?the (inclusive )?range (of )?\[{x}, {x}\)", HalfOpen),
    (r"(in |within )?the (inclusive )?range (of )?\[{q}, {q}\]|(from )?{q} (to|through|-) {q}|between {q} and {q}", LetterRange),
    (r"((in |within )?the (inclusive )?range (of )?|between )\[{x}, {x}\]|(between|from) {x} (and|to|through) {x}|{x} (to|through) {x}", Between),
    (r"(fits?|fit) (in|into|within) (a |the )?(signed )?{n}-?bit( signed)?( integer)?", Fits(0)),
    (r"(at most|up to|exactly|with) {n} (decimal places|digits after the decimal point)", Places),
    (r"(at least|not? less than|no smaller than|greater than or equal( to)?) {x}|{x} or (more|greater)", AtLeast),
    (r"(at most|not? (more|greater|longer|larger) than|(less|smaller) than or equal( to)?|up to|(does |do |will |would )?not exceed(ing)?|doesn't exceed|won't exceed) {x}|{x} or (less|fewer)", AtMost),
    (r"(strictly )?(greater|more|larger) than {x}", Above),
    (r"(strictly )?(less|smaller|fewer) than {x}", Below),
    (r"(is|are) not( equal to)? {x}|none of them is {x}", Differs),
    (r"(of|with|has) (a )?(length|size) (exactly )?{x}|(of|has|contains) exactly {x} (characters|letters|elements)", LengthIs),
    (r"{v} (?<it>(is|equals)( exactly| equal to)?( the character)? {w})\.? $", Equals),
    (r"(a multiple of|multiples of|divisible by) {x}", MultipleOf),
    (r"(there is|contains|has) exactly one {q}|exactly one (occurrence of )?{q}|{q} (appears|occurs) exactly once", Once),
    (r"(there is|contains|has) at least one {q}", Present),
    (r"(doesn't |(does |do |will )?not )(have|contain) (any )?leading zero(e?s)?|(has |have |with )?(no|without|without any) leading zero(e?s)?", NoLeadingZero),
    (r"(is|are) (an? )?(permutation|anagram) of {v}\.?$", ShuffleOf),
    (r"(is one of the|is an element of|exists in|is in|also appears? in) {v}", ElementOf),
    ("even", Even),
    ("odd", Odd),
    (r"(the )?absolute values?", Magnitude),
    (r"(the )?(sum|total)( of)?|(over|across|among) (all )?(the )?(test cases|tests|cases)( in (one|a single|each) (input|test|file))?", Sum),
    ("lengths?|long", Length),
    (r"(the )?(final )?(answer|result)", Answer),
    (r"all (the )?(input )?(values|numbers|integers)( in( the)? input)?", Everything),

    // Structure.
    (r"permutation of \(?({n}, )+…,? {x}\)?", PermutationOf),
    (r"permutation", Is(Permutation)),
    (r"(sorted )?(in )?(an? )?strictly (increasing|ascending)( order)?", Is(StrictlyAscending)),
    (r"(sorted )?(in )?(non-?increasing|descending)( order)?", Is(Descending)),
    (r"(sorted )?(in )?(an? )?(non-?decreasing|ascending|increasing)( order)?|sorted", Is(Ascending)),
    (r"(a )?(valid )?(binary search tree|bst)", Is(StrictlyAscending)),
    (r"(has |are |is |contains |with )?(no|without|does not (contain|have)( any)?) (self-?loops?|self-?edges|(multi-?|multiple |repeated |duplicate |parallel )(edges|roads))(,? (or|and|nor)( no)? (self-?loops?|self-?edges|(multi-?|multiple |repeated |duplicate |parallel )(edges|roads)))?|at most one (edge|road) (between|connecting) (any|each|every) (pair of|{n}) \w+|simple", Is(Simple)),
    (r"(pairwise |all )?(distinct|unique|different)( from each other)?|(has |are |contains |with )?(no|without|does not contain( any)?) (duplicates?|repeated)( \w+s)?", Is(Distinct)),
    (r"(a )?(valid )?tree", Is(Tree)),
    (r"connected|(you can reach|(it is possible|one can|you can) (to )?(reach|travel|get)( to| from| between)?) (any|every) (\w+|{n} \w+)( (from|to) (any|every) other( \w+)?)?( (by )?(using|traversing|via)( some| the)? \w+)?", Is(Connected)),
    (r"acyclic|(has |are |contains )?no cycles", Is(Acyclic)),
    ("directed", Is(Directed)),
    ("symmetric", Is(Symmetric)),
    (r"(valid|balanced|correct|regular) (parenthes[ie]s|bracket) (string|sequence)", Is(Balanced)),
    (r"(have|of|has) (the )?(same|equal) length", Is(Rectangular)),

    // Kinds of values.
    (r"(lower-? case and upper-? case|upper-? case and lower-? case|lower-? case or upper-? case|upper-? case or lower-? case|lower and upper-? case|upper and lower-? case)( english| latin)?( letters?| characters?| alphabets?)?", Letters("A-Za-z")),
    (r"(english |latin )?(lower-? case|small)( english| latin)?( letters?| characters?| alphabets?)?", Letters("a-z")),
    (r"(english |latin )?(upper-? case|capital)( english| latin)?( letters?| characters?| alphabets?)?", Letters("A-Z")),
    (r"(english|latin) letters?", Letters("A-Za-z")),
    (r"printable ascii( characters?)?", Letters("!-~")),
    (r"(separated|delimited) by (a single|single|exactly one|one) spaces?", Is(SingleSpaced)),
    (r"(separated|delimited) by (a |single |one )*spaces?|space-? separated", Nothing),
    ("digits?", Letters("0-9")),
    ("spaces?", Letters(" ")),
    (r"(?<it>binary) (integer )?(strings?|arrays?|matrix|grid)", Is(Binary)),
    (r"parenthes[ie]s", Letters("()")),
    (r"(either |one of |in the set |from the set )?[\[{]?{w}(, {w})*,? or {w}|(one of|in the set|from the set)( the \w+)?:? [\[{]?{w}(,? (and )?{w})*|{n}s and {n}s|the digits {n} and {n}|{n}'?s and {n}'?s", Options),
    (r"(?<it>{x}) (space-? separated |distinct |positive |non-negative |\x01+ )*(integers|numbers|strings|characters|letters|words|(integer )?values)|(contains?|with|of) (?<it2>a single|one|an)\s(positive |non-negative )?(integer|number)", Count),
    ("non-?negative", Is(NonNegative)),
    ("positive|natural", Is(Positive)),
    ("integers?", Is(Integer)),
    ("(real|decimal) numbers?", Is(Decimal)),
    ("strings?|words?|characters?|letters?", Is(Text)),
];

const FILLERS: &str = "a all also always an and any are array arrays be both by can case cases composed \
    consist consisting consists contain containing contains each edges either element elements entries \
    every following for form forms from generated given graph grid guaranteed has have here i in inclusive \
    input inputs is it item items its list made matrix may non empty nonempty number numbers of only or order pair \
    pairs points represent represents s sequence such symbol symbols test tests that the their them there these they \
    undirected valid value values where which will with you assume coordinates set j \
    english type special dashes satisfying satisfies whose if then";
const COMMON_WORDS: &str =
    "a A I an as at be by if in is it no of on or so to and are for the that";

pub fn grammar() -> Grammar {
    Grammar {
        rules: compiled(RULES),
        signal: pattern(
            r"[≤≥<>=≠\\]|\b(no|not|never|none|nor|exactly|always|at\s(least|most)|guarantee\w*|assume|same|prime|valid|exists?|must|unless|either|format|consecutive|palindrom\w*|order(ed)?|maximum\sof|except|overlap\w*|intersect\w*|reach\w*)\b",
        ),
        promise: pattern(
            r"\b(guarantee[ds]?|(may|can)\sassume|generated\s(such|so|in)|input\s(is|will)\s(be\s)?(always|such|valid|never|not)|are\snot\sgiven|(there\s(is|are)|has|have)\s(no|exactly\sone|always\san?)\s(\w+\s)?(duplicates?|solution|answer))\b",
        ),
        presents: pattern(
            r"^(you\s(are|have|will\sbe)\s(also\s)?given|given|there\s(is|are)|we\shave|consider)\b.*?(\b(return|find|determine|print|count|sort|remove|delete|construct|how\smany)\b|$)",
        ),
        harmless: pattern(
            r"^\W*(note\b|it\scan\sbe\s(proved|shown)|see\b|(return|print)\b)|\b(may|can|might)\s(not\sbe|be\s(empty|equal|the\ssame|negative|zero|multiple|disconnected)|(contain|have)\s(duplicate|multi|self|leading))",
        ),
        stative: pattern(r"\w"),
        topic: pattern(
            r"^ (:|(is|are|consists?|contains?|has|have|will|must|only|does|do|represents?|forms?)\b)",
        ),
    }
}

pub fn is_filler(word: &str) -> bool {
    FILLERS.split_whitespace().any(|it| it == word)
}

/// Whether an argument's name is meant, and not a word that is spelt like it.
pub fn may_be_name(word: &str, after: &str) -> bool {
    let is_common = COMMON_WORDS.split(' ').any(|it| it == word);
    !is_common || regex!(r"^\s*($|[^\sa-z]|(is|and|are|consists|contains)\b)").is_match(after)
}

pub fn looks_like_name(word: &str, after: &str) -> bool {
    let is_short =
        regex!(r"^([A-Za-z]\d?|[A-Z][A-Zij]|[a-z][ijnN]|[a-z]+[A-Z_]\w*)$").is_match(word);
    let is_compared = regex!(r"^\s*(,\s*\w+\s*)*[≤≥<>=≠]").is_match(after);
    let is_article = word.eq_ignore_ascii_case("a") && regex!(r"^ (\d|[`'])").is_match(after);
    (is_short || is_compared)
        && may_be_name(word, after)
        && !is_article
        && !matches!(word, "an" | "in" | "An" | "In")
}
