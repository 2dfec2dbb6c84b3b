/* Closures. */
#include "parsers/swift/parser.h"

/* The token after `a, b, c`. */
static const Token *after_parameter_names(const Token *token)
{
    while (swift_is_identifier(token) && token[1].word == SIGN_COMMA)
        token += 2;
    return token + swift_is_identifier(token);
}

/* Whether the tokens after a closure's `{` lead to `in` or `->` as only a signature can. */
static bool starts_signature(const Token *token)
{
    unsigned effects = 0;

    token = swift_after_attributes(token);
    if (token->word == SIGN_LEFT_BRACKET)
        token = token_after(token);
    token = token->word == SIGN_LEFT_PAREN ? token_after(token) : after_parameter_names(token);
    token = swift_after_effects(token, &effects);
    return token->word == WORD_in || token->word == SIGN_ARROW;
}

/* capture = [ "weak" | "unowned" [ "(" word ")" ] ] name [ "=" expression ] */
static void parse_capture(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Mark start = cursor_mark(cursor);
    const Token *next = cursor_peek(cursor, 1);

    if (cursor_at(cursor, WORD_unowned) && next->word == SIGN_LEFT_PAREN)
        cursor->token = token_after(next);
    else if (start.token->kind == TOKEN_WORD && next->kind == TOKEN_WORD)
        cursor->token = next;

    const Token *name = swift_expect_identifier(parser);
    if (!name || !cursor_accept(cursor, SIGN_ASSIGN))
        return;
    swift_parse_expression(parser);
    if (start.token->word == WORD_weak && name != start.token)
        cursor_wrap(cursor, start, NODE_TRY_OPTIONAL); /* which does just this: it makes a value optional */
    cursor_emit(cursor, start, NODE_VARIABLE, 0, name->text, name);
}

/* closure-parameters = parameters | name { "," name } */
static bool try_closure_parameters(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Token *first = cursor->token;

    if (cursor_at(cursor, SIGN_LEFT_PAREN)) {
        swift_parse_parameters(parser, LABELS_NEVER);
        return true;
    }
    for (const Token *end = after_parameter_names(first); cursor->token < end; cursor_advance(cursor))
        if (cursor->token->kind == TOKEN_WORD)
            cursor_emit_leaf(cursor, NODE_PARAMETER, 0, swift_declared_name(cursor->token), cursor->token);
    return cursor->token != first;
}

/* signature = { attribute } [ "[" capture, ... "]" ] [ closure-parameters ] effects [ "->" type ] "in"
 * Returns the LambdaFlags. */
static unsigned parse_signature(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    unsigned effects = 0;

    cursor->token = swift_after_attributes(cursor->token);
    if (cursor_at(cursor, SIGN_LEFT_BRACKET))
        swift_parse_list(parser, parse_capture);

    const bool has_parameters = try_closure_parameters(parser);
    cursor->token = swift_after_effects(cursor->token, &effects);
    if (cursor_accept(cursor, SIGN_ARROW))
        swift_parse_type(parser);
    cursor_expect(cursor, WORD_in);
    if (cursor_failed(cursor))
        cursor_recover(cursor, cursor->token);
    return (has_parameters ? LAMBDA_HAS_PARAMETERS : 0) | (effects & FUNCTION_ASYNC ? LAMBDA_ASYNC : 0);
}

/* A body of one expression is that expression, since it is the result. */
static void parse_body(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Mark start = cursor_mark(cursor);

    swift_parse_statements(parser);

    const uint32_t size = cursor->nodes.count - start.node_count;
    if (size == 0 || VECTOR_LAST(&cursor->nodes).size != size || !node_is_expression(&VECTOR_LAST(&cursor->nodes)))
        cursor_wrap(cursor, start, NODE_BLOCK);
}

static void parse_contents(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Mark start = cursor_mark(cursor);
    const unsigned flags = starts_signature(start.token) ? parse_signature(parser) : 0;
    const ClosureUse outer = parser->closure;

    parser->closure = (ClosureUse){0};
    parse_body(parser);
    cursor_emit(cursor, start, NODE_LAMBDA, flags | (parser->closure.awaits ? LAMBDA_ASYNC : 0),
                flags & LAMBDA_HAS_PARAMETERS ? 0 : parser->closure.dollar_count, start.token - 1);
    parser->closure = outer;
}

/* closure = "{" [ signature ] statements "}" */
void swift_parse_closure(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Mark start = cursor_mark(cursor);

    swift_parse_braces(parser, parse_contents);
    if (cursor->nodes.count > start.node_count)
        return;
    cursor_wrap(cursor, start, NODE_BLOCK); /* it was nested too deep to be read */
    cursor_wrap(cursor, start, NODE_LAMBDA);
}
