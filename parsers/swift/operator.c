/* Declarations of operators and precedence groups. They leave notes with the reader, and no nodes. */
#include "parsers/swift/parser.h"

static void note(SwiftParser *parser, OperatorFactKind kind, Name subject, Name object)
{
    VECTOR_PUSH(&parser->cursor->reader->operator_notes.facts, (OperatorFact){kind, subject, object});
}

/* operator-declaration = "operator" operator [ ":" name { "," name } | "{" ... "}" ]
 * The first name is the group. The braces are Swift 2's. */
void swift_parse_operator_declaration(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;

    cursor_advance(cursor);
    if (!(cursor->token->flags & SWIFT_OPERATOR)) {
        cursor_fail(cursor, "an operator");
        return;
    }
    const Token *sign = swift_take_operator(parser);
    if (cursor_accept(cursor, SIGN_COLON)) {
        const Token *group = swift_expect_identifier(parser);
        if (group)
            note(parser, FACT_IN_GROUP, sign->text, group->text);
        while (cursor_accept(cursor, SIGN_COMMA))
            swift_expect_identifier(parser);
    } else if (cursor_at(cursor, SIGN_LEFT_BRACE)) {
        cursor_skip(cursor);
    }
}

static bool spells(const SwiftParser *parser, const Token *word, const char *text)
{
    return strcmp(swift_spelling(parser, word), text) == 0;
}

static void note_attribute(SwiftParser *parser, Name group, const Token *label, const Token *value)
{
    if (spells(parser, label, "higherThan"))
        note(parser, FACT_HIGHER_THAN, group, value->text);
    else if (spells(parser, label, "lowerThan"))
        note(parser, FACT_HIGHER_THAN, value->text, group);
    else if (spells(parser, label, "associativity") && spells(parser, value, "right"))
        note(parser, FACT_GROUPS_RIGHT, group, NO_NAME);
}

/* precedence-group = "precedencegroup" name "{" { word ":" word { "," word } } "}" */
void swift_parse_precedence_group(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;

    cursor_advance(cursor);
    const Token *group = swift_expect_identifier(parser);
    if (!group || !cursor_at(cursor, SIGN_LEFT_BRACE)) {
        cursor_fail(cursor, "{");
        return;
    }
    const Token *open = cursor->token;
    const Token *label = NULL;
    cursor_skip(cursor);
    for (const Token *token = open; token < cursor->token; token++) {
        if (swift_is_label(token))
            label = token;
        else if (label && token->kind == TOKEN_WORD)
            note_attribute(parser, group->text, label, token);
    }
}
