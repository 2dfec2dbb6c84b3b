/* Types (JLS 4). Annotations on them are passed over, since they name nothing that runs. */
#include "parsers/java/grammar.h"

const Token *java_after_annotations(const Token *token)
{
    while (token->word == SIGN_AT && java_is_identifier(token + 1)) {
        token += 2;
        while (token->word == SIGN_DOT && java_is_identifier(token + 1))
            token += 2;
        if (token->word == SIGN_LEFT_PAREN)
            token = token_after(token);
    }
    return token;
}

static bool is_empty_dimension(const Token *token)
{
    return token->word == SIGN_LEFT_BRACKET && token->span == 1;
}

static bool fits_type_arguments(const Token *token)
{
    switch (token->word) {
    case SIGN_DOT:
    case SIGN_COMMA:
    case SIGN_QUESTION:
    case SIGN_AMPERSAND:
    case WORD_extends:
    case WORD_super:
        return true;
    default:
        return is_empty_dimension(token) || (token->kind == TOKEN_WORD && java_word_class(token) != JAVA_RESERVED);
    }
}

/* While a `<` is open, its span leads back to the one around it. */
static Token *open_angle(Token *less, const Token *outer)
{
    less->flags |= JAVA_ANGLE_PAIRED;
    less->span = outer ? (uint32_t)(less - outer) : 0;
    return less;
}

/* Returns the `<` around it, or NULL. */
static Token *close_angle(Token *less, uint32_t span)
{
    Token *outer = less->span ? less - less->span : NULL;

    less->span = span;
    return outer;
}

/* Pairs `less` and every `<` met on the way, so that no token is scanned twice. */
static void pair_angles(const Cursor *cursor, const Token *less)
{
    Token *open = open_angle(java_token_to_note(cursor, less), NULL);

    for (const Token *token = less; open;) {
        token = java_after_annotations(token_after(token));
        if (token->word == SIGN_LESS)
            open = open_angle(java_token_to_note(cursor, token), open);
        else if (token->word == SIGN_GREATER)
            open = close_angle(open, (uint32_t)(token - open));
        else if (!fits_type_arguments(token))
            break;
    }
    while (open)
        open = close_angle(open, 0);
}

const Token *java_after_type_arguments(const Cursor *cursor, const Token *less)
{
    if (less->word != SIGN_LESS)
        return NULL;
    if (!(less->flags & JAVA_ANGLE_PAIRED))
        pair_angles(cursor, less);
    return less->span ? less + less->span + 1 : NULL;
}

/* The name that follows if a qualified type goes on at `token`. */
static const Token *next_part(const Token *token)
{
    if (token->word != SIGN_DOT)
        return NULL;
    token = java_after_annotations(token + 1);
    return java_is_identifier(token) ? token : NULL;
}

static const Token *after_dimensions(const Token *token)
{
    for (const Token *next; is_empty_dimension(next = java_after_annotations(token));)
        token = token_after(next);
    return token;
}

const Token *java_after_type(const Cursor *cursor, const Token *token)
{
    const Token *name = java_after_annotations(token);

    if (name->kind != TOKEN_WORD || java_word_class(name) == JAVA_RESERVED)
        return NULL;
    do {
        const Token *after_arguments = java_after_type_arguments(cursor, name + 1);
        token = after_arguments ? after_arguments : name + 1;
    } while ((name = next_part(token)));
    return after_dimensions(token);
}

/* argument = annotations ( type | "?" [ ( "extends" | "super" ) type ] )          JLS 4.5.1 */
static void parse_type_argument(Cursor *cursor)
{
    cursor->token = java_after_annotations(cursor->token);
    const Mark start = cursor_mark(cursor);

    if (!cursor_accept(cursor, SIGN_QUESTION)) {
        java_parse_type(cursor);
        return;
    }
    const unsigned flags = cursor_at(cursor, WORD_super) ? WILDCARD_SUPER : 0;
    if (cursor_accept(cursor, WORD_extends) || cursor_accept(cursor, WORD_super))
        java_parse_type(cursor);
    cursor_emit(cursor, start, NODE_WILDCARD_TYPE, flags, NO_NAME, start.token);
}

static void parse_angled_list(Cursor *cursor, void parse_item(Cursor *))
{
    const Token *after = java_after_type_arguments(cursor, cursor->token);

    if (!after)
        return;
    if (++cursor->token + 1 < after && cursor_enter(cursor)) {
        do
            parse_item(cursor);
        while (!cursor_failed(cursor) && cursor_accept(cursor, SIGN_COMMA));
        cursor_expect(cursor, SIGN_GREATER);
        cursor_leave(cursor);
    }
    cursor->token = after;
}

/* type_arguments = [ "<" [ argument { "," argument } ] ">" ]          JLS 4.5.1 */
void java_parse_type_arguments(Cursor *cursor)
{
    parse_angled_list(cursor, parse_type_argument);
}

/* parameter = annotations name [ "extends" type { "&" type } ]        JLS 4.4 */
static void parse_type_parameter(Cursor *cursor)
{
    const Mark start = cursor_mark(cursor);

    cursor->token = java_after_annotations(cursor->token);
    const Token *name = java_expect_identifier(cursor);
    if (!name)
        return;
    for (Name before = WORD_extends; cursor_accept(cursor, before); before = SIGN_AMPERSAND)
        java_parse_type(cursor);
    cursor_emit(cursor, start, NODE_GENERIC, 0, name->text, name);
}

/* type_parameters = [ "<" parameter { "," parameter } ">" ]           JLS 8.1.2 */
void java_parse_type_parameters(Cursor *cursor)
{
    parse_angled_list(cursor, parse_type_parameter);
}

/* named_type = annotations name type_arguments { "." annotations name type_arguments }        JLS 4.3 */
static void parse_named_type(Cursor *cursor, bool with_arguments)
{
    const Mark start = cursor_mark(cursor);
    const Token *name = java_after_annotations(cursor->token);

    if (name->kind != TOKEN_WORD || java_word_class(name) == JAVA_RESERVED) {
        cursor_fail(cursor, "a type");
        cursor_wrap(cursor, start, NODE_WILDCARD_TYPE);
        return;
    }
    for (unsigned flags = 0; name; flags = NAMED_QUALIFIED, name = next_part(cursor->token)) {
        cursor->token = name + 1;
        if (with_arguments && cursor_at(cursor, SIGN_LESS)) {
            flags |= cursor_peek(cursor, 1)->word == SIGN_GREATER ? NAMED_DIAMOND : 0;
            java_parse_type_arguments(cursor);
        }
        cursor_emit(cursor, start, NODE_NAMED_TYPE, flags, name->text, name);
    }
}

void java_parse_type_name(Cursor *cursor)
{
    parse_named_type(cursor, false);
}

void java_parse_element_type(Cursor *cursor)
{
    parse_named_type(cursor, true);
}

/* dimensions = { annotations "[" "]" }                                JLS 4.3 */
void java_parse_dimensions(Cursor *cursor, Mark type)
{
    for (const Token *next; is_empty_dimension(next = java_after_annotations(cursor->token));) {
        cursor->token = token_after(next);
        cursor_wrap(cursor, type, NODE_ARRAY_TYPE);
    }
}

/* type = named_type dimensions                                        JLS 4.1 */
void java_parse_type(Cursor *cursor)
{
    const Mark start = cursor_mark(cursor);

    java_parse_element_type(cursor);
    java_parse_dimensions(cursor, start);
}

/* composed_type = type { "&" type } | type { "|" type }               JLS 15.16, 14.20 */
void java_parse_composed_type(Cursor *cursor, Name separator)
{
    const Mark start = cursor_mark(cursor);

    java_parse_type(cursor);
    if (!cursor_at(cursor, separator))
        return;
    while (cursor_accept(cursor, separator))
        java_parse_type(cursor);
    cursor_emit(cursor, start, NODE_COMPOSED_TYPE, separator == SIGN_BAR ? COMPOSED_UNION : 0, NO_NAME, start.token);
}
