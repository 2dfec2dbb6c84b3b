/* Switch statements and expressions (JLS 14.11, 15.28). */
#include "parsers/java/grammar.h"

static bool at_arm(const Cursor *cursor)
{
    return cursor_at(cursor, WORD_case) || cursor_at(cursor, WORD_default);
}

/* In `case A -> b`, and after a guard that ends in a name, the arrow must not be taken for a lambda's. */
static void note_label_arrow(const Cursor *cursor)
{
    uint32_t open_conditionals = 0;

    for (const Token *token = cursor->token; token->kind != TOKEN_CLOSE;) {
        if (token->word == SIGN_ARROW)
            java_token_to_note(cursor, token)->flags |= JAVA_ENDS_LABEL;
        if (token->word == SIGN_ARROW || token->word == WORD_case ||
            (token->word == SIGN_COLON && open_conditionals-- == 0))
            return;
        open_conditionals += token->word == SIGN_QUESTION;
        const Token *after_arguments = java_after_type_arguments(cursor, token);
        token = after_arguments ? after_arguments : token_after(token);
    }
}

/* label = ( "default" | pattern | expression ) [ "when" expression ]  JLS 14.11.1 */
static void parse_label(Cursor *cursor)
{
    const Mark start = cursor_mark(cursor);

    if (cursor_accept(cursor, WORD_default))
        return;
    if (java_at_pattern(cursor)) {
        java_parse_pattern(cursor);
    } else {
        java_parse_expression(cursor);
        cursor_wrap(cursor, start, NODE_VALUE_PATTERN);
    }
    const Mark guard = cursor_mark(cursor);
    if (cursor_accept(cursor, WORD_when)) {
        java_parse_expression(cursor);
        cursor_wrap(cursor, guard, NODE_CONDITIONS);
    }
}

/* labels = "default" | "case" label { "," label }                     JLS 14.11.1 */
static void parse_labels(Cursor *cursor)
{
    if (cursor_accept(cursor, WORD_default) || !cursor_expect(cursor, WORD_case))
        return;
    note_label_arrow(cursor);
    do
        parse_label(cursor);
    while (!cursor_failed(cursor) && cursor_accept(cursor, SIGN_COMMA));
}

/* rule_body = block | "throw" expression ";" | expression ";"         JLS 14.11.1 */
static void parse_rule_body(Cursor *cursor)
{
    const Mark start = cursor_mark(cursor);

    if (cursor_at(cursor, SIGN_LEFT_BRACE) || cursor_at(cursor, WORD_throw)) {
        java_parse_block_statement(cursor);
        return;
    }
    java_parse_expression(cursor);
    cursor_expect(cursor, SIGN_SEMICOLON);
    cursor_wrap(cursor, start, NODE_YIELD);
}

/* arm = labels ( "->" rule_body | ":" { statement } )                 JLS 14.11.1 */
static void parse_arm(Cursor *cursor)
{
    const Mark start = cursor_mark(cursor);

    parse_labels(cursor);
    if (cursor_accept(cursor, SIGN_ARROW))
        parse_rule_body(cursor);
    else
        cursor_expect(cursor, SIGN_COLON);
    if (cursor_failed(cursor))
        java_recover(cursor, start.token);
    while (!cursor_at_close(cursor) && !at_arm(cursor))
        java_parse_block_statement(cursor);
    cursor_wrap(cursor, start, NODE_ARM);
}

/* switch = "switch" parenthesized "{" { arm } "}"                     JLS 14.11, 15.28 */
void java_parse_switch(Cursor *cursor)
{
    const Mark start = cursor_mark(cursor);

    cursor_advance(cursor);
    java_parse_parenthesized(cursor);
    const Token *open = java_expect_open(cursor, SIGN_LEFT_BRACE);
    if (open) {
        java_recover_for_body(cursor);
        while (!cursor_at_close(cursor))
            parse_arm(cursor);
        cursor_close_group(cursor, open);
    }
    cursor_wrap(cursor, start, NODE_SWITCH);
}
