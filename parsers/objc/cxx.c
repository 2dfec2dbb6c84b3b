/* As much of C++ as it takes to reach the functions and calls inside it. Namespaces are flattened. */
#include "parsers/objc/parser.h"

/* Declarations */

static void parse_enclosed_declarations(Parser *parser, const Token *open, bool is_cxx)
{
    Cursor *cursor = &parser->cursor;
    const bool was_cxx = parser->is_cxx;
    const bool was_lenient = parser->is_lenient;

    cursor->token = open;
    if (!cursor_enter(cursor))
        return;
    cursor_advance(cursor);
    parser->is_cxx |= is_cxx;
    parser->is_lenient |= is_cxx;
    objc_parse_declarations(parser);
    parser->is_cxx = was_cxx;
    parser->is_lenient = was_lenient;
    cursor_close_group(cursor, open);
    cursor_leave(cursor);
}

static void skip_to_semicolon(Cursor *cursor)
{
    while (!cursor_at_close(cursor) && !cursor_accept(cursor, SIGN_SEMICOLON))
        cursor_skip(cursor);
}

/* namespace = "namespace" [ name { "::" name } ] ( "{" declarations "}" | "=" name ";" ) */
static bool try_namespace(Parser *parser, const Token *keyword)
{
    const Token *last = NULL;
    const Token *next = keyword + 1;

    if (next->kind == TOKEN_WORD)
        next = objc_scan_annotations(parser->names, objc_scan_qualified_name(next, &last), NULL);
    if (next->word == SIGN_LEFT_BRACE)
        parse_enclosed_declarations(parser, next, true);
    else if (last && next->word == SIGN_ASSIGN)
        skip_to_semicolon(&parser->cursor);
    else
        return false;
    return true;
}

/* template-head = "template" "<" anything ">". A file that has one is C++ from there on. */
static void skip_template_head(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    int depth = 0;

    cursor_advance(cursor);
    do {
        depth += cursor_at(cursor, SIGN_LESS) - cursor_at(cursor, SIGN_GREATER);
        cursor_skip(cursor);
    } while (depth > 0 && !cursor_at_close(cursor) && !cursor_at(cursor, SIGN_SEMICOLON));
    parser->is_cxx = parser->is_lenient = true;
}

/* linkage = "extern" string "{" declarations "}"            using = ( "using" | "friend" ) anything ";" */
bool objc_try_cxx_declaration(Parser *parser)
{
    const Token *first = parser->cursor.token;

    if (first->word == WORD_namespace || (first->word == WORD_inline && first[1].word == WORD_namespace))
        return try_namespace(parser, first + (first->word == WORD_inline));
    if (first->word == WORD_extern && first[1].kind == TOKEN_STRING && first[2].word == SIGN_LEFT_BRACE)
        parse_enclosed_declarations(parser, first + 2, false);
    else if (first->word == WORD_template && first[1].word == SIGN_LESS)
        skip_template_head(parser);
    else if (first->word == WORD_using && (first[1].kind == TOKEN_WORD || first[1].word == SIGN_DOUBLE_COLON))
        skip_to_semicolon(&parser->cursor);
    else
        return false;
    return true;
}

/* initializers = ":" { name ( "(" arguments ")" | "{" arguments "}" ) "," } */
static void parse_member_initializers(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Token *last = NULL;

    do {
        if (cursor->token->kind == TOKEN_WORD)
            cursor->token = objc_scan_qualified_name(cursor->token, &last);
        if (cursor->token->kind != TOKEN_OPEN)
            return;
        objc_search_group(parser);
    } while (cursor_accept(cursor, SIGN_COMMA));
}

static bool ends_function_head(const Cursor *cursor)
{
    return cursor_at_close(cursor) || cursor_at(cursor, SIGN_LEFT_BRACE) || cursor_at(cursor, SIGN_SEMICOLON) ||
           cursor_at(cursor, SIGN_COLON) || cursor_at(cursor, SIGN_AT) || cursor_at(cursor, WORD_try);
}

/* suffix = { "noexcept" | "override" | "->" type-name | "=" ( "0" | "default" ) | ... } [ initializers ] */
void objc_parse_cxx_function_suffix(Parser *parser)
{
    Cursor *cursor = &parser->cursor;

    if (!parser->is_cxx || cursor_at(cursor, SIGN_COMMA))
        return;
    while (!ends_function_head(cursor))
        cursor_skip(cursor);
    if (cursor_accept(cursor, SIGN_COLON))
        parse_member_initializers(parser);
}

/* Expressions */

static bool at_lambda(const Token *open)
{
    const Name next = token_after(open)->word;

    return (next == SIGN_LEFT_PAREN || next == SIGN_LEFT_BRACE || next == WORD_mutable || next == SIGN_ARROW) &&
           !objc_looks_like_message(open);
}

/* lambda = "[" captures "]" [ parameters ] suffix block */
static void parse_lambda(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);

    objc_search_group(parser);
    const bool captures_call = cursor->nodes.count > start.node_count;
    const Mark lambda = cursor_mark(cursor);
    if (cursor_at(cursor, SIGN_LEFT_PAREN))
        objc_emit_parameters(parser, cursor->token);
    while (!ends_function_head(cursor))
        cursor_skip(cursor);
    objc_parse_block(parser);
    cursor_emit(cursor, lambda, NODE_LAMBDA, LAMBDA_HAS_PARAMETERS, NO_NAME, start.token);
    if (captures_call)
        cursor_wrap(cursor, start, NODE_OPAQUE);
}

/* named-cast = "static_cast" "<" type-name ">" "(" expression ")", and its three siblings */
static bool try_named_cast(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);
    const Token *less = start.token + 1;
    Specifiers specifiers;
    Declarator declarator;
    const Token *end =
        less->word == SIGN_LESS ? objc_scan_type_name(parser->names, less + 1, &specifiers, &declarator) : NULL;

    if (!end || end->word != SIGN_GREATER || end[1].word != SIGN_LEFT_PAREN)
        return false;
    objc_emit_type(parser, &specifiers, &declarator, 0);
    cursor->token = end + 1;
    objc_parse_parenthesized(parser);
    cursor_emit(cursor, start, NODE_CAST, CAST_FORCED, NO_NAME, start.token);
    return true;
}

bool objc_at_cxx_operator(const Parser *parser)
{
    const Name word = parser->cursor.token->word;
    return parser->is_cxx && (word == WORD_new || word == WORD_delete || word == WORD_throw || word == WORD_co_await ||
                              word == WORD_co_return || word == WORD_co_yield);
}

/* ( "new" | "delete" [ "[" "]" ] | "throw" | "co_await" | ... ) [ unary ] | primitive [ "(" arguments ")" ] */
static void parse_opaque_operation(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);
    const bool is_operator = objc_at_cxx_operator(parser);

    cursor_advance(cursor);
    if (cursor_at(cursor, SIGN_LEFT_BRACKET) && cursor->token->span == 1)
        cursor_skip(cursor);
    if (is_operator && !cursor_at(cursor, SIGN_SEMICOLON))
        objc_parse_unary(parser);
    else if (cursor_at(cursor, SIGN_LEFT_PAREN) || cursor_at(cursor, SIGN_LEFT_BRACE))
        objc_search_group(parser);
    cursor_wrap(cursor, start, NODE_OPAQUE);
}

bool objc_try_cxx_expression(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Token *first = cursor->token;
    const Name word = first->word;

    if (word == WORD_static_cast || word == WORD_dynamic_cast || word == WORD_reinterpret_cast ||
        word == WORD_const_cast)
        return try_named_cast(parser); /* in C too, where a macro's definition for C++ may have been chosen */
    if (!parser->is_cxx)
        return false;
    if (word == SIGN_LEFT_BRACKET && at_lambda(first)) {
        parse_lambda(parser);
    } else if (word == WORD_this) {
        cursor_emit_leaf(cursor, NODE_SELF, 0, NO_NAME, cursor_advance(cursor));
    } else if (word == SIGN_DOUBLE_COLON && first[1].kind == TOKEN_WORD) {
        cursor_advance(cursor);
        objc_parse_unary(parser);
    } else if (objc_at_cxx_operator(parser) || objc_role(first) == KEYWORD_PRIMITIVE) {
        parse_opaque_operation(parser);
    } else {
        return false;
    }
    return true;
}
