/* Expressions, from the comma down to casts and unary operators. */
#include "lexer/infix.h"
#include "parsers/objc/parser.h"

static bool is_prefix_operator(Name word)
{
    return word == SIGN_NOT || word == SIGN_MINUS || word == SIGN_AMPERSAND || word == SIGN_STAR || word == SIGN_PLUS ||
           word == SIGN_TILDE || word == SIGN_INCREMENT || word == SIGN_DECREMENT || word == SIGN_AND;
}

/* Casts */

static bool is_spelled_like_type(const Parser *parser, const Token *word)
{
    const char *text = names_text(parser->names, word->word);
    return g_ascii_isupper(text[0]) || g_str_has_suffix(text, "_t");
}

/* Whether `(word)` is a cast, judging by what follows it. Before `-`, `*` or `&`, both readings hold the same calls. */
static bool precedes_cast_operand(const Parser *parser, const Token *word, const Token *next)
{
    switch (next->word) {
    case SIGN_LEFT_PAREN:
        return next->span > 1 && (is_spelled_like_type(parser, word) || token_after(next)->word != SIGN_SEMICOLON);
    case SIGN_LEFT_BRACKET:
        return objc_looks_like_message(next);
    case SIGN_INCREMENT:
    case SIGN_DECREMENT:
        return next[1].kind == TOKEN_WORD && !objc_at_selector_word(parser, next + 1);
    case SIGN_CARET:
        return next[1].word == SIGN_LEFT_BRACE || is_spelled_like_type(parser, word);
    case SIGN_LEFT_BRACE:
    case SIGN_AT:
    case SIGN_NOT:
    case SIGN_TILDE:
        return true;
    default:
        return token_is_literal(next) || (next->kind == TOKEN_WORD && !objc_at_selector_word(parser, next));
    }
}

/* `id` and `BOOL` are types, but C may also have a variable named `id`. */
static bool is_cast_to_name(const Parser *parser, const Token *word, const Token *next)
{
    if (word->word != WORD_id && word->word != WORD_BOOL)
        return precedes_cast_operand(parser, word, next);
    return next->kind != TOKEN_CLOSE &&
           (next->kind != TOKEN_SIGN || is_prefix_operator(next->word) || next->word == SIGN_AT ||
            next->word == SIGN_CARET || next->word == SIGN_DOUBLE_COLON);
}

/* cast = "(" type-name ")" ( unary | "{" initializers "}" )                                      C11 6.5.4, 6.5.2.5 */
static bool try_cast(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);
    const Token *open = start.token;
    const Token *first = open + 1;
    const Token *close = open + open->span;
    Specifiers specifiers;
    Declarator declarator;

    if (first->kind != TOKEN_WORD || objc_scan_type_name(parser->names, first, &specifiers, &declarator) != close)
        return false;
    if (open->span == 2 && objc_is_unreserved(first) && !is_cast_to_name(parser, first, close + 1))
        return false;

    objc_emit_type(parser, &specifiers, &declarator, 0);
    cursor->token = close + 1;
    if (cursor_at(cursor, SIGN_LEFT_BRACE))
        objc_parse_initializer(parser);
    else
        objc_parse_unary(parser);
    cursor_emit(cursor, start, NODE_CAST, CAST_FORCED, NO_NAME, open);
    return true;
}

/* Operators */

/* size = ( "sizeof" | "_Alignof" ) ( "(" anything ")" | unary ). What is in parentheses is never run. */
static void parse_size(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);

    cursor_advance(cursor);
    if (cursor_at(cursor, SIGN_LEFT_PAREN)) {
        cursor_skip(cursor);
        cursor_emit_leaf(cursor, NODE_LITERAL, LITERAL_LONG, NO_NAME, start.token);
    } else {
        objc_parse_unary(parser);
        cursor_emit(cursor, start, NODE_UNARY, 0, WORD_sizeof, start.token);
    }
}

/* unary = operator unary | size | cast | postfix                                                        C11 6.5.3 */
void objc_parse_unary(Parser *parser)
{
    Cursor *cursor = &parser->cursor;

    if (!cursor_enter(cursor)) {
        cursor_emit_missing(cursor, NULL);
        return;
    }
    cursor_accept(cursor, WORD___extension__);

    const Mark start = cursor_mark(cursor);
    const Name word = start.token->word;
    if (start.token->kind == TOKEN_SIGN && is_prefix_operator(word)) {
        cursor_advance(cursor);
        objc_parse_unary(parser);
        cursor_emit(cursor, start, NODE_UNARY, 0, word, start.token);
    } else if (word == WORD_sizeof || word == WORD__Alignof) {
        parse_size(parser);
    } else if (word != SIGN_LEFT_PAREN || !try_cast(parser)) {
        objc_parse_postfix(parser);
    }
    cursor_leave(cursor);
}

/* binary = unary { operator unary }, by precedence                                             C11 6.5.5 to 6.5.14 */
static void parse_binary(Parser *parser, unsigned weakest)
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);

    objc_parse_unary(parser);
    for (Infix next; (next = infix_at(cursor->token)).precedence >= weakest && !cursor_failed(cursor);) {
        const Token *sign = cursor->token;
        cursor->token += next.token_count;
        parse_binary(parser, next.precedence + 1U);
        cursor_emit(cursor, start, NODE_BINARY, 0, next.sign, sign);
    }
}

/* choices = "?" [ expression ] ":" assignment */
static void parse_choices(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const bool may_be_selector = parser->message.may_be_selector;

    cursor_advance(cursor);
    parser->message.may_be_selector = false;
    if (!cursor_at(cursor, SIGN_COLON))
        objc_parse_expression(parser);
    parser->message.may_be_selector = may_be_selector;
    if (cursor_accept(cursor, SIGN_COLON))
        objc_parse_assignment(parser);
    else
        cursor_emit_missing(cursor, ":");
}

/* assignment = binary [ choices | assignment-operator initializer ]                             C11 6.5.15, 6.5.16 */
void objc_parse_assignment(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);

    parse_binary(parser, PRECEDENCE_OR);

    const Token *sign = cursor->token;
    const Infix next = infix_at(sign);
    if ((next.precedence != PRECEDENCE_ASSIGNMENT && next.sign != SIGN_QUESTION) || cursor_failed(cursor) ||
        !cursor_enter(cursor))
        return;
    if (next.sign == SIGN_QUESTION) {
        parse_choices(parser);
        cursor_emit(cursor, start, NODE_CONDITIONAL, 0, NO_NAME, sign);
    } else {
        cursor->token += next.token_count;
        objc_parse_initializer(parser);
        cursor_emit(cursor, start, NODE_ASSIGN, 0, next.sign, sign);
    }
    cursor_leave(cursor);
}

/* expression = assignment { "," assignment }                                                           C11 6.5.17 */
void objc_parse_expression(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);

    objc_parse_assignment(parser);
    while (cursor_at(cursor, SIGN_COMMA) && !cursor_failed(cursor)) {
        const Token *comma = cursor_advance(cursor);
        objc_parse_assignment(parser);
        cursor_emit(cursor, start, NODE_BINARY, 0, SIGN_COMMA, comma);
    }
}

/* Initializers */

/* designation = { "." name | "[" constant "]" } "=" | name ":" */
static void skip_designation(Cursor *cursor)
{
    const Token *token = cursor->token;

    if (token->kind == TOKEN_WORD && token[1].word == SIGN_COLON) {
        cursor->token += 2;
        return;
    }
    while (token->word == SIGN_LEFT_BRACKET || (token->word == SIGN_DOT && token[1].kind == TOKEN_WORD))
        token = token->word == SIGN_DOT ? token + 2 : token_after(token);
    if (token != cursor->token && token->word == SIGN_ASSIGN)
        cursor->token = token + 1;
}

/* initializer = assignment | "{" { [ designation ] initializer [ "," ] } "}"                            C11 6.7.9
 * An unknown macro may bring the comma with it. */
void objc_parse_initializer(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);

    if (!cursor_at(cursor, SIGN_LEFT_BRACE) || !cursor_enter(cursor)) {
        objc_parse_assignment(parser);
        return;
    }
    for (cursor_advance(cursor); !cursor_at_close(cursor) && !cursor_failed(cursor);) {
        skip_designation(cursor);
        objc_parse_initializer(parser);
        cursor_accept(cursor, SIGN_COMMA);
    }
    objc_close_group(parser, start.token, cursor_mark(cursor));
    cursor_wrap(cursor, start, NODE_ARRAY);
    cursor_leave(cursor);
}
