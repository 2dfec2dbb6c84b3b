#include "parsers/proguard/words.h"

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

static bool is_one_of(char byte, const char *set)
{
    return byte != '\0' && strchr(set, byte);
}

static bool is_line_end(char byte)
{
    return byte == '\n' || byte == '\r';
}

static const char *find_on_line(const RuleWords *words, const char *at, const char *stops)
{
    while (at < words->end && !is_line_end(*at) && !is_one_of(*at, stops))
        at++;
    return at;
}

static void skip_spaces_and_comments(RuleWords *words)
{
    while (words->next < words->end && (g_ascii_isspace(*words->next) || *words->next == '#')) {
        const char byte = *words->next++;

        if (byte == '#') {
            words->next = find_on_line(words, words->next, "");
        } else if (byte == '\n' || (byte == '\r' && (words->next == words->end || *words->next != '\n'))) {
            words->line++;
            words->line_start = words->next;
        }
    }
}

static void take(RuleWords *words, RuleWordKind kind, const char *first, const char *end)
{
    words->word.kind = kind;
    words->word.text = arena_text(words->arena, first, (size_t)(end - first));
    words->next = end;
}

static void take_quoted(RuleWords *words, const char *quote)
{
    const char *end = find_on_line(words, quote + 1, *quote == '"' ? "\"" : "'");
    const bool is_closed = end < words->end && *end == *quote;

    take(words, is_closed ? RULE_WORD_QUOTED : RULE_WORD_UNCLOSED, quote + 1, end);
    words->next += is_closed;
}

void rule_words_advance(RuleWords *words)
{
    const char *previous_end = words->next;
    const uint32_t previous_line = words->word.line;

    skip_spaces_and_comments(words);
    const char *at = words->next;
    words->word = (RuleWord){
        .start = at,
        .line = words->line,
        .column = (uint32_t)(at - words->line_start) + 1,
        .follows_space = at > previous_end,
        .starts_line = words->line > previous_line,
    };
    if (at == words->end)
        take(words, RULE_WORD_END, at, at);
    else if (is_one_of(*at, "'\""))
        take_quoted(words, at);
    else if (is_one_of(*at, "{}(),;:@"))
        take(words, RULE_WORD_SIGN, at, at + 1);
    else
        take(words, RULE_WORD_PLAIN, at, find_on_line(words, at + 1, "{}(),;:# \t\f"));
}

void rule_words_start(RuleWords *words, Arena *arena, const char *text, size_t length)
{
    const size_t mark = sizeof BYTE_ORDER_MARK - 1;
    const char *first = length >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0 ? text + mark : text;

    *words = (RuleWords){.next = first, .end = text + length, .line_start = first, .line = 1, .arena = arena};
    rule_words_advance(words);
}

void rule_words_reread_path(RuleWords *words, bool in_class_path)
{
    const char *start = words->word.start;

    if (words->word.kind != RULE_WORD_PLAIN || *start == '-')
        return;
    const char *limit = find_on_line(words, start, in_class_path ? "(),;:" : "(),;");
    const char *end = start + 1;
    while (end < limit && !(is_one_of(*end, "-#") && g_ascii_isspace(end[-1])))
        end++;
    while (g_ascii_isspace(end[-1]))
        end--;
    take(words, RULE_WORD_PLAIN, start, end);
}
