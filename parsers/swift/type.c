/* Types. What cannot be read is a wildcard, so that every rule here emits a type. */
#include "parsers/swift/parser.h"

static void emit_unknown(Cursor *cursor)
{
    cursor_emit_leaf(cursor, NODE_WILDCARD_TYPE, 0, NO_NAME, cursor->token);
}

/* effects = { "async" | "reasync" | "throws" [ "(" type ")" ] | "rethrows" } */
const Token *swift_after_effects(const Token *token, unsigned *effects)
{
    for (;; token++) {
        if ((token->word == WORD_async || token->word == WORD_reasync) && token[1].word != WORD_let) {
            *effects |= FUNCTION_ASYNC;
        } else if (token->word == WORD_throws) {
            *effects |= FUNCTION_THROWS;
            if (swift_continues_with(token + 1, SIGN_LEFT_PAREN))
                token = token_after(token + 1) - 1;
        } else if (token->word != WORD_rethrows) {
            return token;
        }
    }
}

bool swift_starts_function_type(const Token *token)
{
    unsigned effects = 0;
    return token->word == SIGN_LEFT_PAREN && swift_after_effects(token_after(token), &effects)->word == SIGN_ARROW;
}

/* Whether a type follows `word` on its line, which makes a keyword of `some`, `sending` and their like. */
static bool precedes_type(const Token *word)
{
    const Token *next = word + 1;

    return !swift_starts_line(next) &&
           (swift_is_identifier(next) || next->word == SIGN_LEFT_PAREN || next->word == SIGN_LEFT_BRACKET ||
            next->word == SIGN_AT || next->word == SIGN_TILDE || next->word == WORD_inout || next->word == WORD_repeat);
}

/* type-attribute = "@" word { "." word } [ "(" ... ")" ] */
static const Token *after_type_attribute(const Token *at)
{
    const Token *token = at + 2;

    while (token->word == SIGN_DOT && token[1].kind == TOKEN_WORD)
        token += 2;
    const bool has_arguments =
        token->word == SIGN_LEFT_PAREN && swift_is_adjacent(token) && !swift_starts_function_type(token);
    return has_arguments ? token_after(token) : token;
}

static bool is_specifier(const Token *token)
{
    switch (token->word) {
    case WORD_inout:
        return true;
    case WORD___owned:
    case WORD___shared:
    case WORD__const:
    case WORD_any:
    case WORD_borrowing:
    case WORD_consuming:
    case WORD_each:
    case WORD_isolated:
    case WORD_nonisolated:
    case WORD_repeat:
    case WORD_sending:
        return precedes_type(token);
    default:
        return false;
    }
}

/* specifiers = { type-attribute | "inout" | "any" | "repeat" | "each" | "sending" | "nonisolated(nonsending)" | ... }
 */
unsigned swift_pass_specifiers(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;

    for (unsigned flags = 0;;) {
        const Token *token = cursor->token;

        if (token->word == SIGN_AT && token[1].kind == TOKEN_WORD) {
            flags |= token[1].word == WORD_autoclosure ? PARAMETER_AUTOCLOSURE : 0;
            cursor->token = after_type_attribute(token);
        } else if (is_specifier(token)) {
            flags |= token->word == WORD_inout ? PARAMETER_INOUT : 0;
            flags |= token->word == WORD_repeat ? PARAMETER_VARIADIC : 0;
            cursor_advance(cursor);
            if (token->word == WORD_nonisolated && cursor_at(cursor, SIGN_LEFT_PAREN))
                cursor_skip(cursor);
        } else {
            return flags;
        }
    }
}

/* type-arguments = "<" type { "," type } [ "," ] ">"
 * A `<` that opens none is marked, so that no other guess reads on from there. */
static void parse_type_arguments(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Token *open = cursor_advance(cursor);
    Token *tokens = cursor->reader->tokens.items;

    if (open->flags & SWIFT_NOT_GENERIC) {
        cursor_fail(cursor, "a type");
        return;
    }
    do
        swift_parse_type(parser);
    while (!cursor_failed(cursor) && cursor_accept(cursor, SIGN_COMMA) && !cursor_at(cursor, SIGN_GREATER));
    if (cursor_failed(cursor) || !cursor_expect(cursor, SIGN_GREATER))
        tokens[open - tokens].flags |= SWIFT_NOT_GENERIC;
}

static bool try_rule(SwiftParser *parser, SwiftRule *rule)
{
    Cursor *cursor = parser->cursor;
    const Mark start = cursor_mark(cursor);

    if (start.had_failed)
        return false;
    rule(parser);
    if (!cursor_failed(cursor))
        return true;
    cursor_rewind(cursor, start);
    return false;
}

bool swift_try_type(SwiftParser *parser)
{
    return try_rule(parser, swift_parse_type);
}

bool swift_try_type_arguments(SwiftParser *parser)
{
    return cursor_at(parser->cursor, SIGN_LESS) && try_rule(parser, parse_type_arguments);
}

/* named-type = name [ type-arguments ] */
static void parse_named_type(SwiftParser *parser, Mark start, NamedFlag flags)
{
    Cursor *cursor = parser->cursor;
    const Token *name = cursor_advance(cursor);

    if (swift_is_suffix(cursor->token, SIGN_LESS) && !cursor_failed(cursor))
        parse_type_arguments(parser);
    else
        swift_try_type_arguments(parser); /* `n as Int < limit` compares */
    cursor_emit(cursor, start, NODE_NAMED_TYPE, flags, name->text, name);
}

bool swift_opens_inline_array(const Token *bracket)
{
    return (bracket[1].kind == TOKEN_WORD || bracket[1].kind == TOKEN_INTEGER) &&
           swift_continues_with(bracket + 2, WORD_of) && bracket[1].word != WORD_try && bracket[1].word != WORD_await;
}

/* collection-type = "[" type "]" | "[" type ":" type "]" | "[" count "of" type "]" */
static void parse_collection_type(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Mark start = cursor_mark(cursor);

    cursor_advance(cursor);
    if (swift_opens_inline_array(start.token))
        cursor->token += 2;
    swift_parse_type(parser);

    const bool is_dictionary = cursor_accept(cursor, SIGN_COLON);
    if (is_dictionary)
        swift_parse_type(parser);
    cursor_accept(cursor, SIGN_COMMA); /* a formatter may add one, which the compiler lets pass */
    cursor_close_group(cursor, start.token);
    cursor_wrap(cursor, start, is_dictionary ? NODE_DICTIONARY_TYPE : NODE_ARRAY_TYPE);
}

static void parse_tuple_element(SwiftParser *parser)
{
    swift_parse_labeled(parser, swift_parse_type);
}

/* old-composition = "protocol" type-arguments                            Swift 2's `A & B` */
static void parse_old_composition(SwiftParser *parser)
{
    const Mark start = cursor_mark(parser->cursor);

    cursor_advance(parser->cursor);
    parse_type_arguments(parser);
    cursor_wrap(parser->cursor, start, NODE_COMPOSED_TYPE);
}

/* primary-type = named-type | collection-type | "(" [ label ":" ] type, ... ")" | "_" | [ "-" ] integer
 *              | old-composition */
void swift_parse_primary_type(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Token *token = cursor->token;
    const bool is_negative = token->word == SIGN_MINUS && token[1].kind == TOKEN_INTEGER;

    if (token->word == WORD__ || token->kind == TOKEN_INTEGER || is_negative) {
        emit_unknown(cursor);
        cursor->token += 1 + is_negative;
    } else if (swift_is_identifier(token)) {
        parse_named_type(parser, cursor_mark(cursor), swift_selects_module(token) ? NAMED_MODULE : 0);
    } else if (token->word == SIGN_LEFT_BRACKET) {
        parse_collection_type(parser);
    } else if (token->word == SIGN_LEFT_PAREN) {
        swift_parse_tuple(parser, parse_tuple_element, NODE_TUPLE_TYPE);
    } else if (token->word == WORD_protocol && token[1].word == SIGN_LESS) {
        parse_old_composition(parser);
    } else {
        cursor_fail(cursor, "a type");
        emit_unknown(cursor);
    }
}

/* simple-type = primary-type { "?" | "!" | "." ( "Type" | "Protocol" | named-type ) } */
void swift_parse_simple_type(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Mark start = cursor_mark(cursor);

    swift_parse_primary_type(parser);
    while (!cursor_failed(cursor)) {
        const Token *token = cursor->token;

        if (swift_is_suffix(token, SIGN_QUESTION) || swift_is_suffix(token, SIGN_NOT)) {
            cursor_advance(cursor);
            cursor_emit(cursor, start, NODE_OPTIONAL_TYPE, token->word == SIGN_NOT ? OPTIONAL_IMPLICIT : 0, NO_NAME,
                        start.token);
        } else if (token->word != SIGN_DOT || token->flags & SWIFT_STARTS_BRANCH || !swift_is_identifier(token + 1) ||
                   token[1].word == WORD_self) {
            return;
        } else if (token[1].word == WORD_Type || token[1].word == WORD_Protocol) {
            cursor->token += 2;
            cursor_wrap(cursor, start, NODE_META_TYPE);
        } else {
            cursor_advance(cursor);
            parse_named_type(parser, start, NAMED_QUALIFIED);
        }
    }
}

/* constraint = [ "~" ] simple-type
 * `~Copyable` promises nothing, which is what `Any` says. */
static void parse_constraint(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Mark start = cursor_mark(cursor);
    const bool is_suppressed = cursor_accept(cursor, SIGN_TILDE);

    swift_parse_simple_type(parser);
    if (is_suppressed) {
        cursor->nodes.count = start.node_count;
        cursor_emit_leaf(cursor, NODE_NAMED_TYPE, 0, WORD_Any, start.token);
    }
}

/* composition = constraint { "&" constraint } */
static void parse_composition(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Mark start = cursor_mark(cursor);

    parse_constraint(parser);
    if (!cursor_at(cursor, SIGN_AMPERSAND) || cursor_peek(cursor, 1)->kind == TOKEN_INTEGER)
        return;
    while (!cursor_failed(cursor) && cursor_accept(cursor, SIGN_AMPERSAND)) {
        swift_pass_specifiers(parser);
        parse_constraint(parser);
    }
    cursor_wrap(cursor, start, NODE_COMPOSED_TYPE);
}

/* function-parameter = [ [ "_" ] name ":" ] type [ "..." ] */
static void parse_function_parameter(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;

    if (swift_is_label(cursor->token))
        cursor->token += 2;
    else if (cursor->token->kind == TOKEN_WORD && swift_is_label(cursor->token + 1))
        cursor->token += 3;
    swift_parse_type(parser);
    cursor_accept(cursor, SIGN_ELLIPSIS);
}

/* function-type = "(" function-parameter, ... ")" effects "->" type */
static void parse_function_type(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Mark start = cursor_mark(cursor);
    unsigned effects = 0;

    swift_parse_list(parser, parse_function_parameter);
    cursor->token = swift_after_effects(cursor->token, &effects) + 1;
    swift_parse_type(parser);
    cursor_emit(cursor, start, NODE_FUNCTION_TYPE, effects, NO_NAME, start.token);
}

/* type = specifiers ( function-type | [ "some" ] composition ) */
void swift_parse_type(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;

    if (!cursor_enter(cursor)) {
        emit_unknown(cursor);
        return;
    }
    swift_pass_specifiers(parser);

    const Mark start = cursor_mark(cursor);
    if (swift_starts_function_type(start.token)) {
        parse_function_type(parser);
    } else if (cursor_at(cursor, WORD_some) && precedes_type(start.token)) {
        cursor_advance(cursor);
        parse_composition(parser);
        cursor_wrap(cursor, start, NODE_SOME_TYPE);
    } else {
        parse_composition(parser);
    }
    cursor_leave(cursor);
}
