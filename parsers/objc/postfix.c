/* Primary expressions, and the calls, subscripts and members that follow them. */
#include "parsers/objc/parser.h"

/* parenthesized = "(" ( expression | block ) ")" */
void objc_parse_parenthesized(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);

    cursor_advance(cursor);
    if (cursor_at(cursor, SIGN_LEFT_BRACE)) {
        objc_parse_block(parser);
        cursor_wrap(cursor, start, NODE_OPAQUE);
    } else {
        objc_parse_expression(parser);
    }
    objc_close_group(parser, start.token, start);
}

/* A function's argument is an expression. That of an unknown macro may as well be a type or a block. */
static void parse_argument(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);
    const Token *first = start.token;
    Specifiers specifiers;
    Declarator declarator;

    if (first->word == SIGN_LEFT_BRACE) {
        if (objc_holds_statements(first))
            objc_parse_block(parser);
        else
            objc_parse_initializer(parser);
        cursor_wrap(cursor, start, NODE_OPAQUE);
        return;
    }

    const bool may_be_type = objc_is_type_keyword(first) ||
                             (first->kind == TOKEN_WORD && (first[1].word == SIGN_STAR || first[1].word == SIGN_LESS));
    const Token *end = may_be_type ? objc_scan_type_name(parser->names, first, &specifiers, &declarator) : NULL;
    if (end && (end->word == SIGN_COMMA || end->kind == TOKEN_CLOSE)) {
        objc_emit_type(parser, &specifiers, &declarator, 0);
        cursor_wrap(cursor, start, NODE_TYPE_VALUE);
        cursor->token = end;
    } else {
        objc_parse_assignment(parser);
    }
}

/* arguments = "(" [ argument { "," argument } ] ")". A macro's may be empty, and then leave a bare comma. */
static void parse_arguments(Parser *parser, bool may_be_macro)
{
    Cursor *cursor = &parser->cursor;
    const Token *open = cursor_advance(cursor);
    const bool was_lenient = parser->is_lenient;

    parser->is_lenient |= may_be_macro;
    do {
        if (!cursor_at_close(cursor) && !cursor_at(cursor, SIGN_COMMA))
            parse_argument(parser);
    } while (!cursor_failed(cursor) && cursor_accept(cursor, SIGN_COMMA));
    parser->is_lenient |= cursor_at(cursor, SIGN_SEMICOLON); /* only a macro takes statements */
    objc_close_group(parser, open, cursor_mark(cursor));
    parser->is_lenient = was_lenient;
}

/* call = [ qualifier "::" ] name arguments */
static void parse_call(Parser *parser, const Token *qualifier, const Token *name)
{
    const Mark start = cursor_mark(&parser->cursor);

    if (qualifier)
        cursor_emit_leaf(&parser->cursor, NODE_LABEL, 0, qualifier->word, qualifier);
    parse_arguments(parser, objc_name_style(parser->names, name) != NAME_STYLE_PLAIN);
    cursor_emit(&parser->cursor, start, NODE_CALL, objc_word_flags(name), name->word, name);
}

/* In C++ a name goes on with `::name`, and with `<arguments>` where no comparison could stand. */
static const Token *pass_name(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Token *name = cursor_advance(cursor);

    if (parser->is_cxx && (cursor_at(cursor, SIGN_LESS) || cursor_at(cursor, SIGN_DOUBLE_COLON))) {
        const Token *after = objc_scan_qualified_name(name, &name);
        cursor->token = after->word == SIGN_LEFT_PAREN || after->word == SIGN_LEFT_BRACE ? after : name + 1;
    }
    return name;
}

static void parse_name(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);
    const Token *name = pass_name(parser);

    if (cursor_at(cursor, SIGN_LEFT_PAREN)) {
        parse_call(parser, objc_qualifier_of(start.token, name), name);
    } else if (parser->is_cxx && cursor_at(cursor, SIGN_LEFT_BRACE) && !(cursor->token->flags & TOKEN_STARTS_LINE)) {
        objc_search_group(parser);
        cursor_wrap(cursor, start, NODE_OPAQUE);
    } else {
        cursor_emit_leaf(cursor, NODE_NAME, objc_word_flags(name), name->word, name);
    }
}

static void parse_value_word(Cursor *cursor)
{
    const Token *token = cursor_advance(cursor);
    const Name word = token->word;

    if (word == WORD_self || word == WORD_super)
        cursor_emit_leaf(cursor, word == WORD_self ? NODE_SELF : NODE_SUPER, 0, NO_NAME, token);
    else if (word == WORD_YES || word == WORD_NO || word == WORD_true || word == WORD_false)
        cursor_emit_leaf(cursor, NODE_LITERAL, LITERAL_BOOLEAN, NO_NAME, token);
    else
        cursor_emit_leaf(cursor, NODE_LITERAL, LITERAL_NULL, NO_NAME, token);
}

/* selection = "_Generic" "(" expression { "," type-name ":" expression } ")" */
static void parse_generic_selection(Parser *parser)
{
    const Mark start = cursor_mark(&parser->cursor);

    cursor_advance(&parser->cursor);
    objc_search_group(parser);
    cursor_wrap(&parser->cursor, start, NODE_OPAQUE);
}

/* primary = name | call | literal | parenthesized | message | block-literal | "@" ... | selection       C11 6.5.1 */
static void parse_primary(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Token *token = cursor->token;

    if (objc_try_cxx_expression(parser))
        return;
    if (token_is_literal(token) || objc_at_string_macro(parser))
        objc_parse_literal(parser);
    else if (objc_is_identifier(token))
        parse_name(parser);
    else if (objc_role(token) == KEYWORD_VALUE)
        parse_value_word(cursor);
    else if (token->word == SIGN_LEFT_BRACKET)
        objc_parse_message(parser);
    else if (token->word == SIGN_LEFT_PAREN)
        objc_parse_parenthesized(parser);
    else if (token->word == SIGN_AT)
        objc_parse_at_expression(parser);
    else if (token->word == SIGN_CARET)
        objc_parse_block_literal(parser);
    else if (token->word == WORD__Generic && token[1].word == SIGN_LEFT_PAREN)
        parse_generic_selection(parser);
    else
        cursor_emit_missing(cursor, "an expression");
}

/* member = ( "." | "->" ) name */
static void parse_member(Parser *parser, Mark start)
{
    Cursor *cursor = &parser->cursor;
    const unsigned flags = cursor_advance(cursor)->word == SIGN_ARROW ? MEMBER_ARROW : 0;

    if (cursor->token->kind != TOKEN_WORD) {
        cursor_fail(cursor, "a member's name");
        return;
    }

    const Token *name = pass_name(parser);
    cursor_emit(cursor, start, NODE_MEMBER, flags | objc_word_flags(name), name->word, name);
}

/* subscript = "[" expression "]" */
static void parse_subscript(Parser *parser, Mark start)
{
    Cursor *cursor = &parser->cursor;
    const Token *open = cursor_advance(cursor);
    const Mark index = cursor_mark(cursor);

    objc_parse_expression(parser);
    objc_close_group(parser, open, index);
    cursor_emit(cursor, start, NODE_SUBSCRIPT, 0, NO_NAME, open);
}

/* After a macro that needs no `;`, a `[` starts the next statement. */
static bool starts_next_statement(const Token *open)
{
    return (open->flags & (TOKEN_STARTS_LINE | TOKEN_AFTER_SPACE)) && objc_looks_like_message(open) &&
           open[1].word != SIGN_LEFT_PAREN && open[1].word != WORD_sizeof;
}

/* postfix = primary { arguments | subscript | member | "++" | "--" }                                    C11 6.5.2 */
void objc_parse_postfix(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);

    parse_primary(parser);
    while (!cursor_failed(cursor)) {
        const Token *token = cursor->token;
        if (token->word == SIGN_DOT || token->word == SIGN_ARROW) {
            parse_member(parser, start);
        } else if (token->word == SIGN_LEFT_PAREN) {
            parse_arguments(parser, false);
            cursor_emit(cursor, start, NODE_APPLY, 0, NO_NAME, token);
        } else if (token->word == SIGN_LEFT_BRACKET && !starts_next_statement(token)) {
            parse_subscript(parser, start);
        } else if (token->word == SIGN_INCREMENT || token->word == SIGN_DECREMENT) {
            cursor_emit(cursor, start, NODE_UNARY, UNARY_POSTFIX, token->word, cursor_advance(cursor));
        } else {
            return;
        }
    }
}
