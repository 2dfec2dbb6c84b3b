/* C's declarations: variables, functions, typedefs, structs and enums. */
#include "parsers/objc/parser.h"

enum {
    LONGEST_SHARED_TYPE = 64 /* in tokens. `T a, b` emits T twice, so a huge T is not repeated. */
};

/* One declarator, with all that its declaration says about it. */
typedef struct {
    DeclarationScope scope;
    uint32_t modifiers;
    Specifiers specifiers;
    Declarator declarator;
} Declared;

/* Structs and enums */

static uint32_t visibility_of(Name word)
{
    switch (word) {
    case WORD_private:
        return MODIFIER_PRIVATE;
    case WORD_protected:
        return MODIFIER_PROTECTED;
    case WORD_public:
    case WORD_package:
        return MODIFIER_PUBLIC;
    default:
        return 0;
    }
}

/* visibility = "@private" | "@protected" | "@public" | "@package" | C++'s word ":" */
static bool try_visibility(Parser *parser, uint32_t *modifiers)
{
    const Token *token = parser->cursor.token;
    const bool is_directive = token->word == SIGN_AT;
    const uint32_t visibility = visibility_of(token[is_directive].word);

    if (!visibility || (!is_directive && token[1].word != SIGN_COLON))
        return false;
    *modifiers = visibility;
    parser->cursor.token += 2;
    return true;
}

static void parse_field(Parser *parser, DeclarationContext *context)
{
    Cursor *cursor = &parser->cursor;
    const Token *start = cursor->token;

    if (cursor_accept(cursor, SIGN_SEMICOLON) || try_visibility(parser, &context->modifiers) ||
        objc_try_cxx_declaration(parser))
        return;
    if (objc_at_directive(parser, WORD_defs)) {
        cursor->token = objc_after_arguments(start + 1);
        return;
    }

    const Token *after_macro = objc_after_arguments(start);
    if (objc_name_style(parser->names, start) == NAME_STYLE_MACRO && (after_macro->flags & TOKEN_STARTS_LINE))
        cursor->token = after_macro;
    else if (!objc_parse_declaration(parser, context) && !cursor_at_close(cursor))
        cursor_expect(cursor, SIGN_SEMICOLON);
}

/* fields = "{" { visibility | declaration } "}" */
void objc_parse_fields(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    DeclarationContext context = {.scope = SCOPE_FIELDS};

    if (!cursor_enter(cursor)) {
        cursor_skip(cursor);
        return;
    }

    const Token *open = cursor_advance(cursor);
    while (!cursor_at_close(cursor)) {
        const Token *start = cursor->token;
        parse_field(parser, &context);
        if (cursor_failed(cursor))
            objc_recover_statement(parser, start);
    }
    cursor_close_group(cursor, open);
    cursor_leave(cursor);
}

/* enumerators = "{" { name { annotation } [ "=" constant ] "," } "}". A constant holds no call, and is not read. */
static void emit_enumerators(Parser *parser, const Token *open)
{
    for (const Token *token = open + 1; token->kind != TOKEN_CLOSE; token = token_after(token)) {
        if (token->kind != TOKEN_WORD || (token != open + 1 && token[-1].word != SIGN_COMMA))
            continue;

        const Mark start = cursor_mark(&parser->cursor);
        Annotations annotations = {0};
        objc_scan_annotations(parser->names, token + 1, &annotations);
        objc_emit_head(parser, objc_modifiers_of_name(token), &annotations);
        cursor_emit(&parser->cursor, start, NODE_CASE, 0, token->word, token);
    }
}

/* The `Foo` of `typedef struct { ... } Foo;` serves as the tag. */
static void adopt_typedef_name(const Parser *parser, Specifiers *specifiers)
{
    Declarator first;

    objc_scan_declarator(parser->names, parser->cursor.token, &first);
    if (specifiers->is_typedef && !specifiers->tag && first.count == 0)
        specifiers->tag = first.name;
}

static void emit_tagged_type(Parser *parser, const Specifiers *specifiers)
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);
    const Token *keyword = specifiers->type;
    const Token *tag = specifiers->tag;
    const bool was_cxx = parser->is_cxx;
    const bool was_lenient = parser->is_lenient;
    Annotations annotations = specifiers->annotations;

    objc_scan_annotations(parser->names, start.token, &annotations);
    objc_emit_head(parser, objc_modifiers_of_name(tag), &annotations);
    cursor->token = specifiers->body;
    if (keyword->word == WORD_enum) {
        emit_enumerators(parser, cursor->token);
        cursor_skip(cursor);
    } else {
        if (keyword->word == WORD_class)
            parser->is_cxx = parser->is_lenient = true;
        objc_parse_fields(parser);
        parser->is_cxx = was_cxx;
        parser->is_lenient = was_lenient;
    }
    cursor_emit_end(cursor);
    cursor_emit(cursor, start, NODE_TYPE, keyword->word == WORD_enum ? TYPE_FORM_ENUM : TYPE_FORM_STRUCT,
                tag ? tag->word : NO_NAME, tag ? tag : keyword);
    cursor->token = start.token;
}

/* Typedefs and variables */

static void emit_typedef(Parser *parser, const Declared *declared)
{
    const Mark start = cursor_mark(&parser->cursor);
    const Token *name = declared->declarator.name;
    const Token *tag = declared->specifiers.tag;

    if (tag && tag->word == name->word && declared->declarator.count == 0)
        return;
    objc_emit_head(parser, declared->modifiers, &declared->specifiers.annotations);
    objc_emit_type(parser, &declared->specifiers, &declared->declarator, 0);
    cursor_emit(&parser->cursor, start, NODE_ALIAS, 0, name->word, name);
}

/* The calls in the size of a local array, or in C++'s `Type name(arguments)`, which was scanned as a function. */
static void emit_calls_in_group(Parser *parser, const Token *open)
{
    const Mark start = cursor_mark(&parser->cursor);

    parser->cursor.token = open;
    objc_search_group(parser);
    if (parser->cursor.nodes.count > start.node_count)
        cursor_wrap(&parser->cursor, start, NODE_OPAQUE);
    parser->cursor.token = start.token;
}

static void emit_calls_in_sizes(Parser *parser, const Declarator *declarator)
{
    for (uint32_t i = 0; i < declarator->count; i++)
        if (declarator->derivations[i]->word == SIGN_LEFT_BRACKET)
            emit_calls_in_group(parser, declarator->derivations[i]);
}

/* variable = declarator [ ":" width ] [ "=" initializer ] */
static void parse_variable(Parser *parser, const Declared *declared)
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);
    const Declarator *declarator = &declared->declarator;
    const bool is_constructed = objc_declares_function(declarator);

    objc_emit_head(parser, declared->modifiers, &declared->specifiers.annotations);
    if (declared->specifiers.type || !declared->specifiers.is_inferred)
        objc_emit_type(parser, &declared->specifiers, declarator, is_constructed);
    if (is_constructed)
        emit_calls_in_group(parser, declarator->derivations[0]);
    else if (cursor_accept(cursor, SIGN_ASSIGN) || (parser->is_cxx && cursor_at(cursor, SIGN_LEFT_BRACE)))
        objc_parse_initializer(parser);
    if (declared->scope != SCOPE_BLOCK)
        cursor_emit_end(cursor);
    cursor_emit(cursor, start, NODE_VARIABLE, 0, declarator->name->word, declarator->name);
}

static void skip_bit_width(Cursor *cursor)
{
    while (!cursor_at_close(cursor) && !cursor_at(cursor, SIGN_COMMA) && !cursor_at(cursor, SIGN_SEMICOLON))
        cursor_skip(cursor);
}

/* Functions */

/* body = [ C++'s suffix ] ( block | C++'s try ). The calls of a constructor's initializers join the block. */
static bool try_function_body(Parser *parser)
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);

    objc_parse_cxx_function_suffix(parser);
    const bool has_initializers = cursor->nodes.count > start.node_count;
    const bool has_block = cursor_at(cursor, SIGN_LEFT_BRACE);
    const bool has_try = parser->is_cxx && cursor_at(cursor, WORD_try);
    if (has_block)
        objc_parse_body(parser);
    else if (has_try)
        objc_parse_try(parser);
    if (has_initializers)
        cursor_wrap(cursor, start, NODE_BLOCK);
    return has_block || has_try;
}

/* function = specifiers declarator [ body ]. C++'s `Owner::name` extends the owner.                     C11 6.9.1 */
static bool parse_function(Parser *parser, const Declared *declared)
{
    Cursor *cursor = &parser->cursor;
    const Mark start = cursor_mark(cursor);
    const Token *name = declared->declarator.name;
    const Token *owner = declared->declarator.owner;
    const Token *open = declared->declarator.derivations[0];
    const bool is_variadic = open[open->span - 1].word == SIGN_ELLIPSIS;

    if (owner)
        cursor_emit_leaf(cursor, NODE_NAMED_TYPE, 0, owner->word, owner);

    const Mark function = cursor_mark(cursor);
    objc_emit_head(parser, declared->modifiers | (is_variadic ? MODIFIER_VARIADIC : 0),
                   &declared->specifiers.annotations);
    objc_emit_parameters(parser, open);
    if (declared->specifiers.type)
        objc_emit_type(parser, &declared->specifiers, &declared->declarator, 1);
    cursor->token = objc_scan_old_style_parameters(open, cursor->token);
    const bool has_body = try_function_body(parser);
    cursor_emit_end(cursor);
    cursor_emit(cursor, function, NODE_METHOD, METHOD_FORM_METHOD, name->word, name);
    if (owner) {
        cursor_emit_end(cursor);
        cursor_emit(cursor, start, NODE_EXTENSION, 0, NO_NAME, owner);
    }
    return has_body;
}

/* Declarations */

/* In `main() {` or a C++ constructor, what was taken for the type is the name. */
static void reread_type_as_name(Parser *parser, Declared *declared)
{
    const Token *type = declared->specifiers.type;

    if (!type || !objc_is_identifier(type) || declared->specifiers.type_end != declared->declarator.derivations[0])
        return;
    parser->cursor.token = objc_scan_declarator(parser->names, type, &declared->declarator);
    declared->specifiers.type = NULL;
}

static void read_declarator(Parser *parser, Declared *declared)
{
    Cursor *cursor = &parser->cursor;

    cursor->token = objc_scan_declarator(parser->names, cursor->token, &declared->declarator);
    if (!declared->declarator.name && objc_declares_function(&declared->declarator) && declared->scope != SCOPE_BLOCK)
        reread_type_as_name(parser, declared);
    cursor->token = objc_scan_annotations(parser->names, cursor->token, &declared->specifiers.annotations);
    if (declared->scope == SCOPE_FIELDS && !objc_declares_function(&declared->declarator) &&
        cursor_at(cursor, SIGN_COLON))
        skip_bit_width(cursor);

    declared->modifiers |= objc_modifiers_of_name(declared->declarator.name);
    if (declared->specifiers.is_static)
        declared->modifiers |= declared->scope == SCOPE_FILE ? MODIFIER_FILE_PRIVATE : MODIFIER_STATIC;
}

/* True if it ended in a function's body. A prototype inside a block adds nothing to what the file declares. */
static bool parse_declared(Parser *parser, Declared declared)
{
    read_declarator(parser, &declared);
    if (!declared.declarator.name)
        return false;

    const bool is_local = declared.scope == SCOPE_BLOCK;
    const bool is_function = objc_declares_function(&declared.declarator);
    if (is_function && declared.scope == SCOPE_FIELDS && cursor_at(&parser->cursor, SIGN_COLON))
        parser->is_cxx = parser->is_lenient = true; /* only a constructor has initializers */
    if (is_local)
        emit_calls_in_sizes(parser, &declared.declarator);
    if (declared.specifiers.is_typedef)
        emit_typedef(parser, &declared);
    else if (is_function && (!is_local || cursor_at(&parser->cursor, SIGN_LEFT_BRACE)))
        return parse_function(parser, &declared);
    else if (!is_function || parser->is_cxx)
        parse_variable(parser, &declared);
    return false;
}

/* declaration = specifiers [ declared { "," declared } ]                                                C11 6.7 */
bool objc_parse_declaration(Parser *parser, const DeclarationContext *context)
{
    Cursor *cursor = &parser->cursor;
    const Token *start = cursor->token;
    Declared declared = {context->scope, context->modifiers, .specifiers.annotations = context->annotations};
    Specifiers *specifiers = &declared.specifiers;

    cursor->token = objc_scan_specifiers(parser->names, start, specifiers);
    if (cursor->token == start && !(parser->is_cxx && (start->word == SIGN_TILDE || start->kind == TOKEN_WORD))) {
        cursor_fail(cursor, "a declaration");
        return false;
    }
    if (specifiers->body) {
        adopt_typedef_name(parser, specifiers);
        emit_tagged_type(parser, specifiers);
    }
    do {
        if (parse_declared(parser, declared))
            return true;
        if (specifiers->type && specifiers->type_end - specifiers->type > LONGEST_SHARED_TYPE)
            specifiers->type = NULL;
    } while (!cursor_failed(cursor) && cursor_accept(cursor, SIGN_COMMA));
    return false;
}
