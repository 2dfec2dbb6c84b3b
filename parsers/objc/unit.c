/* A whole Objective-C, C or Objective-C++ file. */
#include "base/one_of.h"
#include "base/paths.h"
#include "parsers/objc/front_end.h"
#include "parsers/objc/parser.h"
#include "parsers/objc/project_macros.h"

/* Unknown macros */

static bool holds_block(const Token *open)
{
    for (const Token *token = open + 1; token->kind != TOKEN_CLOSE; token = token_after(token))
        if (token->word == SIGN_LEFT_BRACE)
            return true;
    return false;
}

/* Test frameworks put their code in the arguments of macros: `describe(@"a stack", ^{ ... });`. */
static void parse_macro_use(Parser *parser, Annotations *annotations)
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);

    if (start.token[1].word == SIGN_LEFT_PAREN && holds_block(start.token + 1)) {
        cursor_advance(cursor);
        objc_search_group(parser);
        cursor_wrap(cursor, start, NODE_OPAQUE);
    } else {
        cursor->token = objc_scan_annotation(parser->names, start.token, annotations);
    }
}

/* attribute = "[" "[" anything "]" "]"                                                                  C23 6.7.13 */
static void skip_standard_attributes(Cursor *cursor)
{
    while (cursor_at(cursor, SIGN_LEFT_BRACKET) && cursor_peek(cursor, 1)->word == SIGN_LEFT_BRACKET &&
           cursor->token->span == cursor_peek(cursor, 1)->span + 2)
        cursor_skip(cursor);
}

void objc_parse_leading_macros(Parser *parser, Annotations *annotations)
{
    for (;;) {
        skip_standard_attributes(&parser->cursor);
        if (cursor_peek(&parser->cursor, 1)->word == SIGN_AT) /* `UIKIT_EXTERN @interface` */
            cursor_accept(&parser->cursor, WORD_extern);
        const Token *word = parser->cursor.token;
        const bool is_macro = objc_is_leading_macro(parser->names, word);
        if (!is_macro && objc_role(word) != KEYWORD_ATTRIBUTE && word->word != WORD__Static_assert &&
            word->word != WORD_static_assert)
            return;
        parse_macro_use(parser, annotations);
    }
}

/* Declarations */

static const Token *skip_names(const Token *token)
{
    while (token->kind == TOKEN_WORD || token->word == SIGN_COMMA || token->word == SIGN_DOT ||
           token->word == SIGN_LEFT_PAREN || token->word == SIGN_LESS) {
        const Token *after_angles = token->word == SIGN_LESS ? objc_scan_angles(token) : NULL;
        token = after_angles ? after_angles : token_after(token);
    }
    return token;
}

/* import = "@import" name { "." name } ";"
 * forward-declaration = ( "@class" | "@protocol" | "@dynamic" ) name { "," name } ";" */
static void parse_import_or_forward(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Token *keyword = cursor->token + 1;
    const Token *first = keyword + 1;

    cursor->token = skip_names(first);
    if (keyword->word == WORD_import)
        cursor_emit_leaf(cursor, NODE_IMPORT, IMPORT_MODULE, objc_spelling_of(parser, first, cursor->token), first);
    cursor_expect(cursor, SIGN_SEMICOLON);
}

/* alias = "@compatibility_alias" name name ";" */
static void parse_class_alias(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);
    const Token *name = start.token + 2;
    const Token *target = name + 1;

    cursor->token = name;
    if (name->kind != TOKEN_WORD || target->kind != TOKEN_WORD) {
        cursor_fail(cursor, "two names");
        return;
    }
    cursor_emit_leaf(cursor, NODE_NAMED_TYPE, 0, target->word, target);
    cursor_emit(cursor, start, NODE_ALIAS, 0, name->word, name);
    cursor->token = target + 1;
    cursor_expect(cursor, SIGN_SEMICOLON);
}

static void parse_directive(Parser *parser, const Annotations *annotations)
{
    const Token *keyword = parser->cursor.token + 1;

    switch (keyword->word) {
    case WORD_protocol:
        if (objc_is_forward_protocol(keyword))
            parse_import_or_forward(parser);
        else
            objc_parse_container(parser, annotations);
        break;
    case WORD_interface:
    case WORD_implementation:
        objc_parse_container(parser, annotations);
        break;
    case WORD_import:
    case WORD_class:
    case WORD_dynamic:
        parse_import_or_forward(parser);
        break;
    case WORD_compatibility_alias:
        parse_class_alias(parser);
        break;
    default:
        cursor_fail(&parser->cursor, "a declaration");
    }
}

/* external-declaration = container | import | forward-declaration | alias | C++'s own | function
 *                      | declaration ";" */
void objc_parse_external_declaration(Parser *parser, const Annotations *annotations)
{
    Cursor *cursor = &parser->cursor;
    const DeclarationContext context = {SCOPE_FILE, .annotations = *annotations};

    if (cursor_at(cursor, SIGN_AT))
        parse_directive(parser, annotations);
    else if (!cursor_accept(cursor, SIGN_SEMICOLON) && !objc_try_cxx_declaration(parser) &&
             !objc_parse_declaration(parser, &context))
        cursor_expect(cursor, SIGN_SEMICOLON);
}

/* fragment = initializer "," | name "=" expression ";"
 * Generated headers are included in the middle of a table or a function, and hold its rows or assignments. */
static bool try_fragment(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Token *first = cursor->token;
    const Token *next = token_after(first);
    const bool is_row = first->word == SIGN_LEFT_BRACE && (next->word == SIGN_COMMA || next->kind == TOKEN_END);
    const bool is_assignment = objc_is_identifier(first) && next->word == SIGN_ASSIGN;

    if (!(is_row || is_assignment) || !g_str_has_suffix(cursor->unit->path, ".h"))
        return false;
    const Mark start = cursor_mark(cursor);
    objc_parse_initializer(parser);
    cursor_wrap(cursor, start, NODE_OPAQUE);
    if (cursor->token->kind != TOKEN_END)
        cursor_expect(cursor, is_row ? SIGN_COMMA : SIGN_SEMICOLON);
    return true;
}

void objc_parse_declarations(Parser *parser)
{
    Cursor *cursor = &parser->cursor;

    while (!cursor_at_close(cursor)) {
        const Token *start = cursor->token;
        Annotations annotations = {0};
        objc_parse_leading_macros(parser, &annotations);
        if (!cursor_at_close(cursor) && !try_fragment(parser))
            objc_parse_external_declaration(parser, &annotations);
        if (cursor_failed(cursor))
            objc_recover_declaration(parser, start);
    }
}

/* A header does not say which language it is in, but C++ rarely goes without `std::`, `nullptr` or `public:`. */
static bool shows_cxx(const Token *token)
{
    for (; token->kind != TOKEN_END; token++) {
        if (token->word == WORD_nullptr || token->word == WORD_constexpr ||
            (token->word == SIGN_DOUBLE_COLON && token[1].kind == TOKEN_WORD && token[2].word != SIGN_COLON))
            return true;
        if ((token->word == WORD_public || token->word == WORD_private) && (token->flags & TOKEN_STARTS_LINE) &&
            token[1].word == SIGN_COLON && token[2].word != SIGN_LEFT_PAREN)
            return true;
    }
    return false;
}

/* Xcode can be told to compile a `.m` as C++. The headers of its library have no ending. */
static bool imports_cxx(const Names *names, const Tokens *imports)
{
    FOR_EACH (import, imports)
        if (IS_ONE_OF(path_ending(names_text(names, import->text)), "", "hpp"))
            return true;
    return false;
}

static bool is_cxx(const Parser *parser, const char *path, const Tokens *imports)
{
    if (g_str_has_suffix(path, ".mm"))
        return true;
    const bool may_be =
        g_str_has_suffix(path, ".h") || (g_str_has_suffix(path, ".m") && imports_cxx(parser->names, imports));
    return may_be && shows_cxx(parser->cursor.token);
}

/* file = { import } { external-declaration } */
void objc_parse_unit(Reader *reader, Unit *unit, const char *text, size_t length)
{
    Tokens imports;
    project_macros_preprocess(reader, unit, text, length, &imports);

    Parser parser = {cursor_open(reader, unit), .names = reader->options->names, .spelling = g_string_new(NULL)};
    parser.is_cxx = parser.is_lenient = is_cxx(&parser, unit->path, &imports);

    FOR_EACH (import, &imports)
        cursor_emit_leaf(&parser.cursor, NODE_IMPORT, 0, import->text, import);
    objc_parse_declarations(&parser);
    cursor_close(&parser.cursor);
    g_string_free(parser.spelling, TRUE);
    VECTOR_FREE(&imports);
}
