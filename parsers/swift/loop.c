/* Loops. */
#include "parsers/swift/parser.h"

/* while = "while" conditions block */
void swift_parse_while(SwiftParser *parser)
{
    const Mark start = cursor_mark(parser->cursor);

    cursor_advance(parser->cursor);
    swift_parse_before_body(parser, swift_parse_conditions);
    swift_parse_block(parser);
    cursor_wrap(parser->cursor, start, NODE_LOOP);
}

/* repeat = "repeat" block "while" expression */
void swift_parse_repeat(SwiftParser *parser)
{
    const Mark start = cursor_mark(parser->cursor);

    cursor_advance(parser->cursor);
    swift_parse_block(parser);
    if (cursor_expect(parser->cursor, WORD_while))
        swift_parse_expression(parser);
    cursor_wrap(parser->cursor, start, NODE_LOOP);
}

/* loop-variable = ( "case" pattern | [ "var" ] pattern ) [ ":" type ] */
static void parse_loop_variable(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Mark start = cursor_mark(cursor);
    const bool matches = cursor_accept(cursor, WORD_case);

    if (!matches)
        cursor_accept(cursor, WORD_var);

    const Token *name = cursor->token;
    const bool is_plain = !matches && swift_is_identifier(name) && name->word != WORD__;
    if (is_plain)
        cursor_advance(cursor);
    else if (matches)
        swift_parse_pattern(parser);
    else
        swift_parse_binding_pattern(parser);

    const bool has_type = cursor_accept(cursor, SIGN_COLON);
    if (has_type)
        swift_parse_type(parser);
    if (is_plain)
        cursor_emit(cursor, start, NODE_VARIABLE, 0, name->text, name);
    else if (has_type)
        cursor_wrap(cursor, start, NODE_TYPE_PATTERN);
}

/* sequence = expression
 * A loop over `repeat each pack` is one over an array of what is repeated. */
static void parse_sequence(SwiftParser *parser)
{
    const Mark start = cursor_mark(parser->cursor);

    swift_parse_expression(parser);
    if (start.token->word == WORD_repeat)
        cursor_wrap(parser->cursor, start, NODE_ARRAY);
}

/* Whether a `;` comes before any `in` in the head of a `for`. */
static bool starts_counting(const Token *token)
{
    token += token->word == SIGN_LEFT_PAREN;
    while (token->word != SIGN_SEMICOLON && token->word != WORD_in && token->word != WORD_for &&
           token->word != SIGN_LEFT_BRACE && token->kind != TOKEN_CLOSE && token->kind != TOKEN_END)
        token = token_after(token);
    return token->word == SIGN_SEMICOLON;
}

/* counting = [ variables | expression, ... ] ";" [ expression ] ";" [ expression, ... ] */
static void parse_counting(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;

    do {
        if (cursor_at(cursor, WORD_var))
            swift_parse_declaration(parser);
        else if (!cursor_at(cursor, SIGN_SEMICOLON) && !cursor_at(cursor, SIGN_LEFT_BRACE) && !cursor_at_close(cursor))
            swift_parse_expression(parser);
    } while (cursor_accept(cursor, SIGN_SEMICOLON) || cursor_accept(cursor, SIGN_COMMA));
}

/* counting-for = "for" ( counting | "(" counting ")" ) block                until Swift 3 */
static void parse_counting_for(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Mark start = cursor_mark(cursor);

    cursor_advance(cursor);
    if (cursor_at(cursor, SIGN_LEFT_PAREN))
        swift_parse_list(parser, parse_counting);
    else
        swift_parse_before_body(parser, parse_counting);
    swift_parse_block(parser);
    cursor_wrap(cursor, start, NODE_LOOP);
}

/* for-in = "for" [ "try" ] [ "await" ] [ "unsafe" ] loop-variable "in" sequence where block */
static void parse_for_in(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Mark start = cursor_mark(cursor);

    cursor_advance(cursor);
    cursor_accept(cursor, WORD_try);
    parser->closure.awaits |= cursor_accept(cursor, WORD_await);
    if (cursor_peek(cursor, 1)->word != WORD_in && cursor_peek(cursor, 1)->word != SIGN_COLON)
        cursor_accept(cursor, WORD_unsafe);
    parse_loop_variable(parser);
    cursor_expect(cursor, WORD_in);
    swift_parse_before_body(parser, parse_sequence);
    swift_parse_before_body(parser, swift_parse_where);
    swift_parse_block(parser);
    cursor_wrap(cursor, start, NODE_FOR_EACH);
}

/* for = counting-for | for-in */
void swift_parse_for(SwiftParser *parser)
{
    if (starts_counting(parser->cursor->token + 1))
        parse_counting_for(parser);
    else
        parse_for_in(parser);
}
