#include "lexer/swift.h"

#include "base/limits.h"
#include "lexer/scan.h"

typedef struct {
    Lexer *lexer;
    const char *text;
    uint32_t depth;             /* of interpolations */
    const char *no_regex_until; /* the end of the last line on which a search for a closing `/` failed */
    WordBatch words;
} SwiftLexer;

/* How a string is delimited. */
typedef struct {
    size_t hashes;
    bool is_multiline;
} Quotes;

static void scan_token(SwiftLexer *swift);

static bool is_line_end(char byte)
{
    return byte == '\n' || byte == '\r';
}

static inline bool is_one_of(char byte, const char *set)
{
    while (*set && *set != byte)
        set++;
    return *set != '\0';
}

static bool has_hashes(const char *at, size_t count)
{
    size_t found = 0;

    while (found < count && at[found] == '#')
        found++;
    return found == count;
}

/* False if the line or the text ends first. */
static bool scan_interpolation(SwiftLexer *swift, Quotes quotes)
{
    Lexer *lexer = swift->lexer;
    uint32_t open = 0;

    lexer->flags = SWIFT_JOINED;
    swift->depth++;
    while (lexer_skip_trivia(lexer) && (quotes.is_multiline || !(lexer->flags & TOKEN_STARTS_LINE))) {
        open += (*lexer->at == '(') - (*lexer->at == ')');
        scan_token(swift);
        if (open == 0)
            break;
    }
    swift->depth--;
    return open == 0;
}

static size_t closing_length(const char *at, Quotes quotes)
{
    const size_t length = quotes.is_multiline ? 3 : 1;
    return strncmp(at, "\"\"\"", length) == 0 && has_hashes(at + length, quotes.hashes) ? length + quotes.hashes : 0;
}

/* False if it starts an interpolation that is not closed. */
static bool scan_escape(SwiftLexer *swift, Quotes quotes)
{
    Lexer *lexer = swift->lexer;

    if (!has_hashes(++lexer->at, quotes.hashes))
        return true;
    lexer->at += quotes.hashes;
    if (*lexer->at == '(' && swift->depth < LIMIT_NESTING)
        return scan_interpolation(swift, quotes);
    lexer->at += lexer->at < lexer->end && !is_line_end(*lexer->at);
    return true;
}

/* A raw string of one line may start with quotes: #"""a""b"#. */
static bool opens_multiline(const char *quote, size_t hashes)
{
    return strncmp(quote, "\"\"\"", 3) == 0 && (hashes == 0 || is_line_end(quote[3 + strspn(quote + 3, " \t")]));
}

static void scan_string(SwiftLexer *swift, size_t hashes)
{
    Lexer *lexer = swift->lexer;
    const char *quote = lexer->at + hashes;
    const Quotes quotes = {hashes, opens_multiline(quote, hashes)};
    const Token start = *lexer_push(lexer, TOKEN_STRING, NO_NAME);
    const uint32_t count = lexer->tokens->count;
    const char *content = lexer->at = quote + (quotes.is_multiline ? 3 : 1);

    for (bool goes_on = true; goes_on;) {
        lexer->at = scan_line_for(lexer->at, '"', '\\');
        if (lexer->at >= lexer->end || (is_line_end(*lexer->at) && !quotes.is_multiline))
            break;
        const size_t closing = closing_length(lexer->at, quotes);
        if (closing > 0) {
            if (lexer->tokens->count == count)
                VECTOR_LAST(lexer->tokens).text = lexer_string_name(lexer, content, (size_t)(lexer->at - content));
            lexer->at += closing;
            lexer->flags = 0;
            return;
        }
        if (is_line_end(*lexer->at))
            lexer_pass_line_end(lexer);
        else if (*lexer->at == '\\')
            goes_on = scan_escape(swift, quotes);
        else
            lexer->at++;
    }
    diagnostics_add(lexer->diagnostics, start.line, start.column,
                    quotes.is_multiline ? lexer->line - start.line + 1 : 1, "this string is not closed%s",
                    quotes.is_multiline ? "" : " on its line");
}

/* #/.../#, which may span lines */
static void scan_extended_regex(Lexer *lexer, size_t hashes)
{
    const Token start = *lexer_push(lexer, TOKEN_REGEX, NO_NAME);

    for (lexer->at += hashes + 1; lexer->at < lexer->end;) {
        if (*lexer->at == '/' && has_hashes(lexer->at + 1, hashes)) {
            lexer->at += hashes + 1;
            lexer->flags = 0;
            return;
        }
        if (is_line_end(*lexer->at))
            lexer_pass_line_end(lexer);
        else
            lexer->at += 1 + (*lexer->at == '\\' && lexer->at + 1 < lexer->end && !is_line_end(lexer->at[1]));
    }
    diagnostics_add(lexer->diagnostics, start.line, start.column, lexer->line - start.line + 1,
                    "this regular expression is not closed");
}

static const Token *last_token(SwiftLexer *swift)
{
    lexer_finish_batch(swift->lexer, &swift->words);
    return swift->lexer->tokens->count ? &VECTOR_LAST(swift->lexer->tokens) : NULL;
}

static bool expects_operand(SwiftLexer *swift)
{
    const Lexer *lexer = swift->lexer;
    const Token *last = last_token(swift);

    if (!last || lexer->flags & TOKEN_STARTS_LINE || last->kind == TOKEN_OPEN)
        return true;
    if (last->kind == TOKEN_SIGN)
        return !swift_is_postfix_operator(last) || (last[-(lexer->tokens->count > 1)].word == WORD_try);
    return last->word == WORD_return || last->word == WORD_case || last->word == WORD_in || last->word == WORD_try ||
           last->word == WORD_await || last->word == WORD_if || last->word == WORD_guard || last->word == WORD_where;
}

/* A bare /.../ has no space inside its ends, and balanced parentheses: `reduce(1, /) / 2` has none.     SE-0354 */
static bool try_regex(SwiftLexer *swift)
{
    Lexer *lexer = swift->lexer;
    const char *at = lexer->at + 1;
    int open = 0;

    if (lexer->at < swift->no_regex_until || is_one_of(*at, " \t") || !expects_operand(swift))
        return false;
    for (bool in_class = false; at < lexer->end && !is_line_end(*at) && *at != '/' && open >= 0; at++) {
        in_class = *at == '[' || (in_class && *at != ']');
        open += in_class ? 0 : (*at == '(') - (*at == ')');
        at += *at == '\\' && !is_line_end(at[1]);
    }
    if (*at != '/' || open < 0 || (is_one_of(at[-1], " \t") && at[-2] != '\\') || is_one_of(at[1], "/*")) {
        swift->no_regex_until = at;
        return false;
    }
    lexer_push(lexer, TOKEN_REGEX, NO_NAME);
    lexer->at = at + 1;
    return true;
}

/* The bytes of an operator's character: ASCII's, Latin-1's signs, and the blocks of arrows and mathematics. */
static size_t operator_length(const char *at, bool takes_dots)
{
    const unsigned char lead = (unsigned char)at[0];
    const unsigned char next = (unsigned char)at[1];

    if (lead < 0x80)
        return (is_one_of(*at, "/=-+!*%<>&|^~?") && !(*at == '/' && is_one_of(at[1], "/*"))) ||
               (takes_dots && *at == '.');
    if ((lead == 0xC3 && (next == 0x97 || next == 0xB7)) ||
        (lead == 0xC2 && (next == 0xAC || next == 0xB0 || next == 0xB1)))
        return 2;
    return lead == 0xE2 &&
                   ((next >= 0x86 && next <= 0x8F) || (next >= 0x9F && next <= 0xAF) ||
                    (next == 0x80 && (unsigned char)at[2] == 0xA2)) &&
                   at[2]
               ? 3
               : 0;
}

static bool binds_left(const SwiftLexer *swift, const char *start)
{
    return start > swift->text && !(swift->lexer->flags & (TOKEN_AFTER_SPACE | TOKEN_STARTS_LINE)) &&
           !is_one_of(start[-1], "([{,;:");
}

static bool binds_right(const char *end, bool is_left_bound)
{
    if (*end == '.')
        return !is_left_bound; /* `x++.y` */
    return *end != '\0' && !is_one_of(*end, " \t\r\n)]},;:") && !(*end == '/' && is_one_of(end[1], "/*"));
}

static void push_piece(Lexer *lexer, size_t length, const char *end, uint8_t flags)
{
    enum {
        LONGEST_TEXT = 16
    }; /* spares a run of `<` its square */
    const Name text = name_cache_intern(lexer->names, lexer->at, MIN((size_t)(end - lexer->at), LONGEST_TEXT));

    lexer->flags |= flags;
    lexer_push(lexer, TOKEN_SIGN, lexer->at + length == end ? text : name_cache_intern(lexer->names, lexer->at, length))
        ->text = text;
    lexer->at += length;
}

static bool follows_func(SwiftLexer *swift)
{
    const Token *last = last_token(swift);
    return last && last->word == WORD_func;
}

static void scan_operator(SwiftLexer *swift)
{
    Lexer *lexer = swift->lexer;
    const char *start = lexer->at;
    const bool is_left = binds_left(swift, start);
    const char *end = start;

    if (is_left && (*start == '?' || (*start == '!' && start[1] != '=')))
        end++;
    else
        for (size_t step; (step = operator_length(end, *start == '.')) > 0;)
            end += step;
    if (end - start > 1 && end[-1] == '<' && follows_func(swift) && lexer_is_word_start(*end))
        end--; /* `func ==<T>` */
    const bool is_arrow = end - start == 2 && strncmp(start, "->", 2) == 0;
    uint8_t flags = is_arrow ? 0
                             : SWIFT_OPERATOR | (is_left ? SWIFT_LEFT_BOUND : 0) |
                                   (binds_right(end, is_left) ? SWIFT_RIGHT_BOUND : 0);

    while (lexer->at < end) {
        const bool is_piece = is_one_of(*start, "<>") && is_one_of(*lexer->at, "<>?!");
        push_piece(lexer, is_piece ? 1 : (size_t)(end - lexer->at), end, flags);
        flags |= SWIFT_JOINED | SWIFT_LEFT_BOUND;
    }
}

static void scan_numbered(Lexer *lexer)
{
    const char *end = lexer->at + 1;

    while (lexer_is_digit(*end))
        end++;
    lexer->flags |= SWIFT_NUMBERED;
    lexer_push(lexer, TOKEN_WORD, name_cache_intern(lexer->names, lexer->at, (size_t)(end - lexer->at)));
    lexer->at = end;
}

/* The `.F` of `0x1.Fp2` is a fraction, but that of `0x1.Foo` a member: only an exponent tells. */
static bool starts_fraction(const char *at, bool is_hex)
{
    if (*at != '.')
        return false;
    return lexer_is_digit(at[1]) ||
           (is_hex && g_ascii_isxdigit(at[1]) && is_one_of(at[1 + strspn(at + 1, "0123456789abcdefABCDEF_")], "pP"));
}

static void scan_number(Lexer *lexer)
{
    const bool is_hex = lexer->at[0] == '0' && lexer->at[1] == 'x';
    const char *end = lexer->at;
    bool is_real = false;

    for (; g_ascii_isalnum(*end) || *end == '_' || starts_fraction(end, is_hex); end++) {
        const bool is_exponent = g_ascii_tolower(*end) == (is_hex ? 'p' : 'e');
        is_real |= is_exponent || *end == '.';
        end += is_exponent && is_one_of(end[1], "+-");
    }
    lexer_push(lexer, is_real ? TOKEN_DOUBLE : TOKEN_INTEGER, NO_NAME);
    lexer->at = end;
}

static void scan_quoted_word(Lexer *lexer)
{
    const char *end = scan_line_for(lexer->at + 1, '`', '`');

    if (*end != '`' || end == lexer->at + 1) {
        lexer_scan_sign(lexer);
        return;
    }
    const Name name = name_cache_intern(lexer->names, lexer->at + 1, (size_t)(end - lexer->at - 1));
    lexer_push(lexer, TOKEN_WORD, name == WORD_self ? name : NO_NAME)->text = name;
    lexer->at = end + 1;
}

static void push_sign(Lexer *lexer, Name sign)
{
    lexer_push(lexer, TOKEN_SIGN, sign);
    lexer->at++;
}

static void scan_hash(SwiftLexer *swift)
{
    Lexer *lexer = swift->lexer;
    size_t hashes = 1;

    while (lexer->at[hashes] == '#' && hashes < UINT8_MAX)
        hashes++;
    if (lexer->at[hashes] == '"')
        scan_string(swift, hashes);
    else if (lexer->at[hashes] == '/')
        scan_extended_regex(lexer, hashes);
    else if (lexer->at[1] == '!' && lexer->line == 1)
        lexer_skip_line(lexer);
    else
        push_sign(lexer, SIGN_HASH);
}

static bool follows_dot(const Lexer *lexer)
{
    return lexer->tokens->count > 0 && VECTOR_LAST(lexer->tokens).word == SIGN_DOT;
}

static void scan_token(SwiftLexer *swift)
{
    Lexer *lexer = swift->lexer;
    const char byte = *lexer->at;

    if ((byte == '$' && lexer_is_digit(lexer->at[1])) || (lexer_is_digit(byte) && follows_dot(lexer)))
        scan_numbered(lexer);
    else if (lexer_is_word_start(byte) && !(byte & 0x80 && operator_length(lexer->at, false)))
        lexer_batch_word(lexer, &swift->words);
    else if (lexer_is_digit(byte))
        scan_number(lexer);
    else if (byte == '"')
        scan_string(swift, 0);
    else if (byte == '#')
        scan_hash(swift);
    else if (byte == '`')
        scan_quoted_word(lexer);
    else if (byte == ':' || byte == '\\' ||
             (byte == '.' && lexer->at[1] != '.' &&
              !(is_one_of(lexer->at[1], "=<>&|^*+/-") && lexer->flags & TOKEN_AFTER_SPACE)))
        push_sign(lexer, byte == ':' ? SIGN_COLON : byte == '.' ? SIGN_DOT : SIGN_BACKSLASH);
    else if (!operator_length(lexer->at, true))
        lexer_scan_sign(lexer);
    else if (byte != '/' || !try_regex(swift))
        scan_operator(swift);
}

void swift_lex(Lexer *lexer, const Names *names, const char *const *defines)
{
    SwiftLexer swift = {.lexer = lexer, .text = lexer->at, .no_regex_until = lexer->at};

    lexer->comments_nest = true;
    while (lexer_skip_trivia(lexer))
        scan_token(&swift);
    lexer_finish_batch(lexer, &swift.words);
    swift_resolve_conditionals(lexer, names, defines);
}
