/* Literals: C's, those that start with `@`, and blocks. */
#include "parsers/objc/parser.h"

static bool is_string_piece(const Token *token)
{
    return token[token->word == SIGN_AT].kind == TOKEN_STRING;
}

/* The `PRId64` of `"%" PRId64`, or the `@NAME` of `@"a" @NAME`. On a new line it might be the next statement. */
static bool is_macro_piece(const Parser *parser, const Token *token)
{
    const Token *word = token + (token->word == SIGN_AT);

    if (!objc_is_identifier(word))
        return false;
    if (word == token && is_string_piece(word + 1))
        return true;
    const bool is_spelled_so = g_ascii_isupper(*names_text(parser->names, word->word)) ||
                               objc_name_style(parser->names, word) == NAME_STYLE_MACRO;
    return is_spelled_so && !objc_at_selector_word(parser, word) && word[1].word != SIGN_LEFT_PAREN;
}

bool objc_at_string_macro(const Parser *parser)
{
    const Token *word = parser->cursor.token + cursor_at(&parser->cursor, SIGN_AT);

    if (!objc_is_identifier(word))
        return false;
    if (is_string_piece(word + 1))
        return word == parser->cursor.token || is_macro_piece(parser, parser->cursor.token);
    return objc_name_style(parser->names, word) == NAME_STYLE_MACRO && is_macro_piece(parser, word) &&
           objc_name_style(parser->names, word + 1) == NAME_STYLE_MACRO && !(word[1].flags & TOKEN_STARTS_LINE) &&
           is_macro_piece(parser, word + 1);
}

/* string = piece { piece }          piece = [ "@" ] ( string-literal | macro ) */
static void parse_string(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Token *first = cursor->token;
    LiteralForm form = LITERAL_STRING;
    unsigned count = 0;

    for (; is_string_piece(cursor->token) || is_macro_piece(parser, cursor->token); count++) {
        if (cursor_accept(cursor, SIGN_AT))
            form = LITERAL_OBJECT_STRING;
        cursor_advance(cursor);
    }
    cursor_emit_leaf(cursor, NODE_LITERAL, form, count == 1 ? cursor->token[-1].text : NO_NAME, first);
}

void objc_parse_literal(Parser *parser)
{
    static const LiteralForm forms[] = {
        [TOKEN_INTEGER] = LITERAL_INTEGER, [TOKEN_LONG] = LITERAL_LONG,           [TOKEN_FLOAT] = LITERAL_FLOAT,
        [TOKEN_DOUBLE] = LITERAL_DOUBLE,   [TOKEN_CHARACTER] = LITERAL_CHARACTER,
    };
    const Token *token = parser->cursor.token;

    if (!token_is_literal(token) || token->kind == TOKEN_STRING)
        parse_string(parser);
    else
        cursor_emit_leaf(&parser->cursor, NODE_LITERAL, forms[token->kind], NO_NAME, cursor_advance(&parser->cursor));
}

/* entry = assignment ":" assignment */
static void parse_entry(Parser *parser)
{
    objc_parse_assignment(parser);
    if (cursor_accept(&parser->cursor, SIGN_COLON))
        objc_parse_assignment(parser);
    else
        cursor_emit_missing(&parser->cursor, ":");
}

/* array = "@[" { assignment "," } "]"          dictionary = "@{" { entry "," } "}" */
static void parse_collection(Parser *parser, NodeKind kind, void (*parse_item)(Parser *))
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);
    const MessageContext outer = parser->message;

    cursor->token += 2;
    parser->message = (MessageContext){0};
    while (!cursor_at_close(cursor) && !cursor_failed(cursor)) {
        parse_item(parser);
        if (!cursor_accept(cursor, SIGN_COMMA))
            break;
    }
    parser->message = outer;
    cursor_wrap(cursor, start, kind);
    objc_close_group(parser, start.token + 1, start);
}

/* "@selector" "(" selector ")" | ( "@available" | "@protocol" | "@encode" | an unknown macro ) "(" anything ")" */
static void parse_directive_with_arguments(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Token *keyword = cursor->token + 1;
    const Token *open = keyword + 1;

    cursor->token = token_after(open);
    if (keyword->word == WORD_selector)
        cursor_emit_leaf(cursor, NODE_SELECTOR, 0, objc_spelling_of(parser, open + 1, open + open->span), open + 1);
    else if (keyword->word == WORD_available)
        cursor_emit_leaf(cursor, NODE_LITERAL, LITERAL_BOOLEAN, NO_NAME, keyword);
    else
        cursor_emit_leaf(cursor, NODE_OPAQUE, 0, NO_NAME, keyword);
}

/* box = "@" ( number | "YES" | "NO" | "(" expression ")" ) */
static void parse_box(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);

    cursor_advance(cursor);
    if (!cursor_accept(cursor, SIGN_MINUS))
        cursor_accept(cursor, SIGN_PLUS);
    if (cursor_at(cursor, SIGN_LEFT_PAREN))
        objc_parse_parenthesized(parser);
    else if (token_is_literal(cursor->token))
        objc_parse_literal(parser);
    else if (cursor->token->kind == TOKEN_WORD && cursor->token->word != WORD_end)
        cursor_emit_leaf(cursor, NODE_LITERAL, LITERAL_BOOLEAN, NO_NAME, cursor_advance(cursor));
    else
        cursor_emit_missing(cursor, "a literal");
    cursor_emit(cursor, start, NODE_UNARY, 0, SIGN_AT, start.token);
}

void objc_parse_at_expression(Parser *parser)
{
    const Token *next = parser->cursor.token + 1;

    if (next->kind == TOKEN_STRING)
        parse_string(parser);
    else if (next->word == SIGN_LEFT_BRACKET)
        parse_collection(parser, NODE_ARRAY, objc_parse_assignment);
    else if (next->word == SIGN_LEFT_BRACE)
        parse_collection(parser, NODE_DICTIONARY, parse_entry);
    else if (next->kind == TOKEN_WORD && next[1].word == SIGN_LEFT_PAREN)
        parse_directive_with_arguments(parser);
    else
        parse_box(parser);
}

/* block-literal = "^" [ specifiers ] abstract-declarator { annotation } block */
void objc_parse_block_literal(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);
    Specifiers specifiers = {0};
    Declarator declarator;

    const Token *rest = objc_scan_specifiers(parser->names, start.token + 1, &specifiers);
    rest = objc_scan_declarator(parser->names, rest, &declarator);
    cursor->token = objc_scan_annotations(parser->names, rest, NULL);

    const bool has_parameters = objc_declares_function(&declarator);
    if (has_parameters)
        objc_emit_parameters(parser, declarator.derivations[0]);
    if (specifiers.type)
        objc_emit_type(parser, &specifiers, &declarator, has_parameters);
    objc_parse_block(parser);
    cursor_emit(cursor, start, NODE_LAMBDA, LAMBDA_HAS_PARAMETERS, NO_NAME, start.token);
}
