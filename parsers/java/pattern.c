/* Patterns (JLS 14.30). */
#include "parsers/java/grammar.h"

bool java_at_pattern(const Cursor *cursor)
{
    const Token *after = java_after_type(cursor, java_after_head(cursor->token));
    return after && (java_is_identifier(after) || after->word == SIGN_LEFT_PAREN);
}

static void parse_bound_name(Cursor *cursor)
{
    const Token *name = cursor_advance(cursor);
    cursor_emit_leaf(cursor, NODE_NAME_PATTERN, 0, name->word == WORD__ ? NO_NAME : name->text, name);
}

/* components = "(" [ pattern { "," pattern } ] ")" */
static void parse_components(Cursor *cursor)
{
    const Token *open = cursor_advance(cursor);

    if (!cursor_at_close(cursor) && cursor_enter(cursor)) {
        do
            java_parse_pattern(cursor);
        while (!cursor_failed(cursor) && cursor_accept(cursor, SIGN_COMMA));
        cursor_leave(cursor);
    }
    cursor_close_group(cursor, open);
}

/* pattern = "_" | head "var" name | head type [ name | components ]   JLS 14.30.1, 15.20.2 */
void java_parse_pattern(Cursor *cursor)
{
    cursor->token = java_after_head(cursor->token);
    const Mark start = cursor_mark(cursor);

    if (cursor_at(cursor, WORD__) || (java_is_identifier(cursor_peek(cursor, 1)) && cursor_accept(cursor, WORD_var))) {
        parse_bound_name(cursor);
        return;
    }
    java_parse_type(cursor);
    const bool is_record = cursor_at(cursor, SIGN_LEFT_PAREN);
    if (is_record)
        parse_components(cursor);
    else if (java_is_identifier(cursor->token))
        parse_bound_name(cursor);
    cursor_wrap(cursor, start, is_record ? NODE_RECORD_PATTERN : NODE_TYPE_PATTERN);
}
