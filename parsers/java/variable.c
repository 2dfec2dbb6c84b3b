/* Fields, local variables and parameters. */
#include "parsers/java/grammar.h"

/* `var` leaves no node: a missing type is inferred. */
static void parse_variable_type(Cursor *cursor)
{
    if (cursor_at(cursor, WORD_var) && java_is_identifier(cursor_peek(cursor, 1)))
        cursor_advance(cursor);
    else
        java_parse_composed_type(cursor, SIGN_BAR);
}

/* The `[]` of `int a[]`, around the type that was emitted since `type`. */
static void parse_trailing_dimensions(Cursor *cursor, Mark type)
{
    if (cursor->nodes.count > type.node_count)
        java_parse_dimensions(cursor, type);
}

/* declarator = name dimensions [ "=" initializer ]                    JLS 8.3 */
static void parse_declarator(Cursor *cursor, Mark head, Mark type, bool is_field)
{
    const Token *name = java_expect_identifier(cursor);

    if (!name) {
        cursor->nodes.count = head.node_count;
        return;
    }
    parse_trailing_dimensions(cursor, type);
    if (cursor_accept(cursor, SIGN_ASSIGN))
        java_parse_initializer(cursor);
    if (is_field && cursor->token[-1].line != name->line)
        cursor_emit_end(cursor);
    cursor_emit(cursor, head, NODE_VARIABLE, 0, name->text, name);
}

/* variables = head type declarator { "," declarator }                 JLS 8.3, 14.4 */
void java_parse_variables(Cursor *cursor, Mark head, bool are_fields)
{
    const Mark type = cursor_mark(cursor);

    parse_variable_type(cursor);
    const uint32_t shared_end = cursor->nodes.count;
    parse_declarator(cursor, head, type, are_fields);
    while (!cursor_failed(cursor) && cursor_accept(cursor, SIGN_COMMA)) {
        const Mark next_head = cursor_mark(cursor);
        cursor_emit_copy(cursor, head.node_count, type.node_count);
        const Mark next_type = cursor_mark(cursor);
        cursor_emit_copy(cursor, type.node_count, shared_end);
        parse_declarator(cursor, next_head, next_type, are_fields);
    }
}

/* receiver = [ name "." ] "this", which only carries annotations     JLS 8.4 */
static bool accept_receiver(Cursor *cursor)
{
    if (java_is_identifier(cursor->token) && cursor->token[1].word == SIGN_DOT && cursor->token[2].word == WORD_this)
        cursor->token += 2;
    return cursor_accept(cursor, WORD_this);
}

/* parameter = head type ( [ annotations "..." ] name dimensions | receiver )      JLS 8.4.1 */
static void parse_parameter(Cursor *cursor)
{
    const Mark head = cursor_mark(cursor);

    java_parse_head(cursor, 0);
    const Mark type = cursor_mark(cursor);
    parse_variable_type(cursor);
    cursor->token = java_after_annotations(cursor->token);
    const unsigned flags = cursor_accept(cursor, SIGN_ELLIPSIS) ? PARAMETER_VARIADIC : 0;
    const Token *name = accept_receiver(cursor) ? NULL : java_expect_identifier(cursor);
    if (!name) {
        cursor->nodes.count = head.node_count;
        return;
    }
    parse_trailing_dimensions(cursor, type);
    cursor_emit(cursor, head, NODE_PARAMETER, flags, name->text, name);
}

static void parse_parameter_list(Cursor *cursor, void parse_item(Cursor *))
{
    const Token *open = java_expect_open(cursor, SIGN_LEFT_PAREN);

    if (!open)
        return;
    if (!cursor_at_close(cursor)) {
        do
            parse_item(cursor);
        while (!cursor_failed(cursor) && cursor_accept(cursor, SIGN_COMMA));
    }
    cursor_close_group(cursor, open);
}

/* parameters = "(" [ parameter { "," parameter } ] ")"                JLS 8.4.1 */
void java_parse_parameters(Cursor *cursor)
{
    parse_parameter_list(cursor, parse_parameter);
}

/* lambda_parameter = name | parameter                                 JLS 15.27.1 */
static void parse_lambda_parameter(Cursor *cursor)
{
    const Token *name = cursor->token;
    const Name next = name[1].word;

    if (java_is_identifier(name) && (next == SIGN_COMMA || next == SIGN_RIGHT_PAREN || next == SIGN_ARROW))
        cursor_emit_leaf(cursor, NODE_PARAMETER, 0, name->text, cursor_advance(cursor));
    else
        parse_parameter(cursor);
}

/* lambda_parameters = name | "(" [ lambda_parameter { "," lambda_parameter } ] ")"        JLS 15.27.1 */
void java_parse_lambda_parameters(Cursor *cursor)
{
    if (cursor_at(cursor, SIGN_LEFT_PAREN))
        parse_parameter_list(cursor, parse_lambda_parameter);
    else
        parse_lambda_parameter(cursor);
}
