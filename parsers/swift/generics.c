/* The clauses that relate a declaration to other types: generic parameters, supertypes and `where`. */
#include "parsers/swift/parser.h"

/* generic = { attribute } [ "each" | "let" ] name [ ":" type ] */
static void parse_generic_parameter(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Mark start = cursor_mark(cursor);

    cursor->token = swift_after_attributes(cursor->token);
    if ((cursor_at(cursor, WORD_each) || cursor_at(cursor, WORD_let)) && cursor_peek(cursor, 1)->kind == TOKEN_WORD)
        cursor_advance(cursor);

    const Token *name = swift_expect_identifier(parser);
    if (!name)
        return;
    if (cursor_accept(cursor, SIGN_COLON))
        swift_parse_type(parser);
    cursor_emit(cursor, start, NODE_GENERIC, 0, name->text, name);
}

/* generics = "<" generic { "," generic } [ "," ] [ requirements ] ">"
 * Only Swift 2 has its requirements here. */
void swift_parse_generic_parameters(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;

    if (!cursor_accept(cursor, SIGN_LESS))
        return;
    do
        parse_generic_parameter(parser);
    while (cursor_accept(cursor, SIGN_COMMA) && !cursor_at(cursor, SIGN_GREATER));
    swift_parse_requirements(parser);
    cursor_expect(cursor, SIGN_GREATER);
}

/* requirement = type ( ":" | "==" ) type */
static void parse_requirement(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Mark start = cursor_mark(cursor);

    swift_parse_type(parser);

    const bool is_same_type = cursor_accept(cursor, SIGN_EQUAL);
    if (!is_same_type && !cursor_expect(cursor, SIGN_COLON)) {
        cursor->nodes.count = start.node_count;
        return;
    }
    swift_parse_type(parser);
    cursor_emit(cursor, start, NODE_REQUIREMENT, is_same_type ? REQUIREMENT_SAME_TYPE : 0, NO_NAME, start.token);
}

/* requirements = "where" requirement { "," requirement } */
void swift_parse_requirements(SwiftParser *parser)
{
    if (!cursor_accept(parser->cursor, WORD_where))
        return;
    do
        parse_requirement(parser);
    while (cursor_accept(parser->cursor, SIGN_COMMA));
}

/* supertype = specifiers ( [ "~" ] simple-type | "class" )
 * `~Copyable` adds no supertype, and `class` is the old spelling of AnyObject. */
static void parse_supertype(SwiftParser *parser, SupertypeForm form)
{
    Cursor *cursor = parser->cursor;

    swift_pass_specifiers(parser);

    const Mark start = cursor_mark(cursor);
    const bool is_suppressed = cursor_accept(cursor, SIGN_TILDE);
    if (cursor_accept(cursor, WORD_class))
        cursor_emit_leaf(cursor, NODE_NAMED_TYPE, 0, WORD_AnyObject, start.token);
    else
        swift_parse_simple_type(parser);
    if (is_suppressed || VECTOR_LAST(&cursor->nodes).kind == NODE_WILDCARD_TYPE)
        cursor->nodes.count = start.node_count;
    else
        cursor_emit(cursor, start, NODE_SUPERTYPE, form, NO_NAME, start.token);
}

/* supertypes = ":" supertype { ( "," | "&" ) supertype } */
void swift_parse_supertypes(SwiftParser *parser, SupertypeForm first, SupertypeForm others)
{
    Cursor *cursor = parser->cursor;

    if (!cursor_accept(cursor, SIGN_COLON))
        return;
    parse_supertype(parser, first);
    while (cursor_accept(cursor, SIGN_COMMA) || cursor_accept(cursor, SIGN_AMPERSAND))
        parse_supertype(parser, others);
}
