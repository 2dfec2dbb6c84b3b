/* Classes, interfaces, objects and enums.
 *
 * A header is spelled out as members: the primary constructor becomes a METHOD that calls the superclass's, each of its
 * `val` parameters a VARIABLE too, and each `by` an initializer. */
#include "parsers/kotlin/grammar.h"

static bool declares_property(const Token *keyword)
{
    return keyword->word == WORD_val || keyword->word == WORD_var;
}

/* class_parameter = head [ "val" | "var" ] parameter_rest
 * The head of one that declares a property goes to the property. */
static void parse_class_parameter(Cursor *cursor)
{
    const Mark head = cursor_mark(cursor);
    const Token *keyword = kotlin_after_head(cursor->token);

    if (!declares_property(keyword)) {
        kotlin_parse_parameter(cursor);
        return;
    }
    cursor->token = keyword + 1;
    kotlin_parse_parameter_rest(cursor, head, 0);
}

static void parse_parameter_as_property(Cursor *cursor)
{
    const Mark head = cursor_mark(cursor);

    kotlin_parse_head(cursor);
    cursor_advance(cursor);
    const Token *name = kotlin_expect_declared_name(cursor, head);
    if (!name)
        return;
    const Mark type = cursor_mark(cursor);
    if (cursor_expect(cursor, SIGN_COLON))
        kotlin_parse_type(cursor);
    if (kotlin_head_has(head.token, WORD_vararg))
        cursor_wrap(cursor, type, NODE_ARRAY_TYPE);
    cursor_emit(cursor, head, NODE_VARIABLE, VARIABLE_FROM_PARAMETER, name->text, name);
}

/* Reads the heads, names and types in the parameter list again, but no default value. */
static void parse_parameter_properties(Cursor *cursor, const Token *open)
{
    for (const Token *token = open; token < open + open->span && !cursor_failed(cursor);) {
        const Token *keyword = token == open || token->word == SIGN_COMMA ? kotlin_after_head(token + 1) : NULL;
        if (keyword && declares_property(keyword)) {
            cursor->token = token + 1;
            parse_parameter_as_property(cursor);
        }
        token = keyword ? keyword : token_after(token);
    }
}

/* In `class A : B by b {` the brace opens the class. */
static void note_class_body(const Cursor *cursor)
{
    const Token *token = cursor->token;

    while (token->kind != TOKEN_CLOSE && token->kind != TOKEN_END && token->word != SIGN_LEFT_BRACE &&
           token->word != WORD_by && token->word != WORD_class && token->word != WORD_fun && token->word != WORD_val &&
           token->word != WORD_var && token->word != WORD_object)
        token = token_after(token) + (token->word == SIGN_DOUBLE_COLON && token[1].word == WORD_class);
    if (token->word == SIGN_LEFT_BRACE)
        kotlin_token_to_note(cursor, token)->flags |= KOTLIN_OPENS_CLASS;
}

/* delegate = "by" expression */
static void parse_delegate(Cursor *cursor)
{
    const Mark start = cursor_mark(cursor);

    cursor_advance(cursor);
    note_class_body(cursor);
    kotlin_parse_expression(cursor);
    cursor_emit(cursor, start, NODE_BLOCK, BLOCK_IS_VALUE, NO_NAME, start.token);
    cursor_emit_end(cursor);
    cursor_emit(cursor, start, NODE_METHOD, METHOD_FORM_INITIALIZER, NO_NAME, start.token);
}

/* The call of the superclass's constructor, which is read later. */
typedef struct {
    const Token *name, *arguments;
} SuperCall;

/* supertypes = [ ":" supertype { "," supertype } ]
 * supertype = type [ arguments | delegate ] */
static SuperCall parse_supertypes(Cursor *cursor, TypeForm form)
{
    SuperCall call = {0};

    for (Name before = SIGN_COLON; !cursor_failed(cursor) && cursor_accept(cursor, before); before = SIGN_COMMA) {
        const Mark start = cursor_mark(cursor);
        kotlin_parse_type(cursor);
        const bool is_called = cursor_at(cursor, SIGN_LEFT_PAREN);
        const bool extends = is_called || form == TYPE_FORM_INTERFACE;
        cursor_emit(cursor, start, NODE_SUPERTYPE, extends ? SUPERTYPE_EXTENDS : SUPERTYPE_UNDECIDED, NO_NAME,
                    start.token);
        if (is_called) {
            call = (SuperCall){start.token, cursor->token};
            cursor_skip(cursor);
        } else if (cursor_at(cursor, WORD_by)) {
            parse_delegate(cursor);
        }
    }
    return call;
}

/* primary_constructor = [ head "constructor" ] "(" [ class_parameter { "," class_parameter } ] ")"
 * Returns its parenthesis, or NULL if there is none at `token`. */
static const Token *primary_parameters(const Token *token)
{
    const Token *keyword = kotlin_after_head(token);

    if (keyword->word == WORD_constructor && keyword[1].word == SIGN_LEFT_PAREN)
        return keyword + 1;
    return token->word == SIGN_LEFT_PAREN ? token : NULL;
}

/* `first` is where it would start. Without parameters, it is implied by `call`. */
static void parse_primary_constructor(Cursor *cursor, const Token *first, const Token *open, SuperCall call)
{
    const Mark head = cursor_mark(cursor);
    const Token *place = open ? open - (open > first) : first - 1;

    cursor->token = first;
    if (open) {
        kotlin_parse_head(cursor);
        cursor->token = open;
        kotlin_parse_list(cursor, SIGN_LEFT_PAREN, parse_class_parameter);
    } else {
        cursor_emit_modifiers(cursor, MODIFIER_IMPLICIT);
    }
    const Mark body = cursor_mark(cursor);
    if (call.arguments) {
        cursor->token = call.arguments;
        kotlin_parse_delegation_call(cursor, NODE_SUPER, call.name);
    }
    cursor_emit(cursor, body, NODE_BLOCK, BLOCK_IN_HEADER, NO_NAME, place);
    cursor_emit_end(cursor);
    cursor_emit(cursor, head, NODE_METHOD, METHOD_FORM_CONSTRUCTOR, SIGN_CONSTRUCTOR, place);
}

/* header = [ primary_constructor ] supertypes constraints */
static void parse_header(Cursor *cursor, TypeForm form, bool may_have_constructor)
{
    const Token *first = cursor->token;
    const Token *open = may_have_constructor ? primary_parameters(first) : NULL;

    cursor->token = open ? token_after(open) : first;
    const SuperCall call = parse_supertypes(cursor, form);
    kotlin_parse_constraints(cursor);
    const Token *end = cursor->token;
    if (open || call.arguments)
        parse_primary_constructor(cursor, first, open, call);
    if (open)
        parse_parameter_properties(cursor, open);
    cursor->token = end;
}

static void parse_members(Cursor *cursor)
{
    kotlin_parse_items(cursor, kotlin_parse_member);
}

static void emit_anonymous_class(Cursor *cursor, Mark start, const Token *place)
{
    cursor_emit_end(cursor);
    cursor_emit(cursor, start, NODE_TYPE, TYPE_FORM_CLASS, NO_NAME, place);
}

/* entry = head name [ arguments ] [ "{" { member } "}" ] */
static void parse_entry(Cursor *cursor)
{
    const Mark head = cursor_mark(cursor);

    kotlin_parse_head(cursor);
    const Token *name = kotlin_expect_declared_name(cursor, head);
    if (!name)
        return;
    const Mark creation = cursor_mark(cursor);
    if (cursor_at(cursor, SIGN_LEFT_PAREN))
        kotlin_parse_arguments(cursor);
    if (cursor_at(cursor, SIGN_LEFT_BRACE)) {
        const Mark body = cursor_mark(cursor);
        kotlin_parse_braces(cursor, parse_members);
        emit_anonymous_class(cursor, body, name);
    }
    cursor_emit(cursor, creation, NODE_NEW, 0, NO_NAME, name);
    cursor_emit(cursor, head, NODE_CASE, 0, name->text, name);
}

/* enum_members = [ entry { "," entry } [ "," ] ] [ ";" { member } ] */
static void parse_enum_members(Cursor *cursor)
{
    while (!cursor_at_close(cursor) && !cursor_at(cursor, SIGN_SEMICOLON) && !kotlin_at_declaration(cursor)) {
        const Token *start = cursor->token;
        parse_entry(cursor);
        if (!cursor_at_close(cursor) && !cursor_at(cursor, SIGN_SEMICOLON))
            cursor_expect(cursor, SIGN_COMMA);
        if (cursor_failed(cursor))
            kotlin_recover(cursor, start);
    }
    parse_members(cursor);
}

/* A slip in the header must not cost all the members. */
static void parse_class_body(Cursor *cursor, TypeForm form)
{
    if (!cursor_failed(cursor) && !cursor_at(cursor, SIGN_LEFT_BRACE) && !kotlin_ends_statement(cursor->token) &&
        !kotlin_at_declaration(cursor))
        cursor_expect(cursor, SIGN_LEFT_BRACE);
    while (cursor_failed(cursor) && !cursor_at(cursor, SIGN_LEFT_BRACE) && !kotlin_ends_statement(cursor->token))
        cursor_skip(cursor);
    if (cursor_at(cursor, SIGN_LEFT_BRACE))
        kotlin_parse_braces(cursor, form == TYPE_FORM_ENUM ? parse_enum_members : parse_members);
}

static TypeForm form_of(const Token *head, const Token *keyword)
{
    if (keyword->word == WORD_interface)
        return TYPE_FORM_INTERFACE;
    if (kotlin_head_has(head, WORD_enum))
        return TYPE_FORM_ENUM;
    return kotlin_head_has(head, WORD_annotation) ? TYPE_FORM_ANNOTATION : TYPE_FORM_CLASS;
}

/* class = head ( "class" | "interface" | "object" ) name type_parameters header [ "{" members "}" ]
 * A companion object may leave out its name. */
void kotlin_parse_class(Cursor *cursor)
{
    const Mark head = cursor_mark(cursor);

    kotlin_parse_head(cursor);
    const Token *keyword = cursor_advance(cursor);
    const TypeForm form = form_of(head.token, keyword);
    const bool is_unnamed = kotlin_head_has(head.token, WORD_companion) &&
                            (!kotlin_is_identifier(cursor->token) || kotlin_starts_line(cursor->token));
    const Token *name = is_unnamed ? keyword : kotlin_expect_declared_name(cursor, head);
    if (!name)
        return;
    kotlin_parse_type_parameters(cursor);
    parse_header(cursor, form, keyword->word == WORD_class);
    parse_class_body(cursor, form);
    cursor_emit_end(cursor);
    cursor_emit(cursor, head, NODE_TYPE, form, is_unnamed ? WORD_Companion : name->text, name);
}

/* object_literal = "object" supertypes "{" { member } "}" */
void kotlin_parse_object_literal(Cursor *cursor)
{
    const Mark start = cursor_mark(cursor);

    cursor_advance(cursor);
    parse_header(cursor, TYPE_FORM_CLASS, false);
    parse_class_body(cursor, TYPE_FORM_CLASS);
    emit_anonymous_class(cursor, start, start.token);
    cursor_wrap(cursor, start, NODE_NEW);
}
