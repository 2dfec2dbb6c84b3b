/* The expressions that direct the flow: if, when, try and the jumps. */
#include "parsers/kotlin/grammar.h"

/* An `else` before an arrow belongs to a `when` around the `if`. */
static bool accept_else(Cursor *cursor)
{
    const Token *token = cursor->token + cursor_at(cursor, SIGN_SEMICOLON);

    if (token->word != WORD_else || token[1].word == SIGN_ARROW)
        return false;
    cursor->token = token + 1;
    return true;
}

/* if = "if" parenthesized branch [ [ ";" ] "else" branch ]
 * A chain of `else if` is read in a loop, since it may be longer than rules can nest. */
void kotlin_parse_if(Cursor *cursor)
{
    VECTOR(Mark) starts = {0};
    bool has_else = false;

    do {
        VECTOR_PUSH(&starts, cursor_mark(cursor));
        cursor_advance(cursor);
        kotlin_parse_parenthesized(cursor);
        kotlin_parse_branch(cursor);
        has_else = !cursor_failed(cursor) && accept_else(cursor);
    } while (has_else && cursor_at(cursor, WORD_if));
    if (has_else)
        kotlin_parse_branch(cursor);
    while (starts.count > 0)
        cursor_wrap(cursor, VECTOR_POP(&starts), NODE_IF);
    VECTOR_FREE(&starts);
}

/* when_condition = [ "!" ] "is" type | [ "!" ] "in" expression | expression */
static void parse_when_condition(Cursor *cursor)
{
    const Mark start = cursor_mark(cursor);
    const Token *next = cursor_peek(cursor, 1);
    const bool is_negated =
        (kotlin_is_joined(next, WORD_is) || kotlin_is_joined(next, WORD_in)) && cursor_accept(cursor, SIGN_NOT);
    unsigned flags = is_negated ? PATTERN_NEGATED : 0;

    if (cursor_accept(cursor, WORD_is)) {
        kotlin_parse_type(cursor);
        cursor_emit(cursor, start, NODE_TYPE_PATTERN, flags, NO_NAME, start.token);
        return;
    }
    flags |= cursor_accept(cursor, WORD_in) ? PATTERN_CONTAINS : 0;
    kotlin_parse_expression(cursor);
    cursor_emit(cursor, start, NODE_VALUE_PATTERN, flags, NO_NAME, start.token);
}

/* guard = [ "if" expression ] */
static void parse_guard(Cursor *cursor)
{
    const Mark start = cursor_mark(cursor);

    if (!cursor_accept(cursor, WORD_if))
        return;
    kotlin_parse_expression(cursor);
    cursor_wrap(cursor, start, NODE_CONDITIONS);
}

/* Line ends do not count before an arm's arrow. Indentation keeps an arm without one from taking in the next. */
static void join_condition_lines(const Cursor *cursor)
{
    const Token *first = cursor->token;

    for (const Token *token = token_after(first); token->kind != TOKEN_CLOSE && token->kind != TOKEN_END &&
                                                  token->word != SIGN_ARROW && token->word != SIGN_SEMICOLON;
         token = token_after(token)) {
        if (kotlin_starts_line(token) && token->column <= first->column)
            return;
        kotlin_token_to_note(cursor, token)->flags &= ~TOKEN_STARTS_LINE;
    }
}

/* arm = ( "else" | when_condition { "," when_condition } [ "," ] ) guard "->" branch */
static void parse_arm(Cursor *cursor)
{
    const Mark start = cursor_mark(cursor);

    join_condition_lines(cursor);
    if (!cursor_accept(cursor, WORD_else)) {
        do
            parse_when_condition(cursor);
        while (!cursor_failed(cursor) && cursor_accept(cursor, SIGN_COMMA) && !cursor_at(cursor, SIGN_ARROW));
    }
    parse_guard(cursor);
    if (cursor_expect(cursor, SIGN_ARROW))
        kotlin_parse_branch(cursor);
    cursor_wrap(cursor, start, NODE_ARM);
}

static void parse_arms(Cursor *cursor)
{
    kotlin_parse_items(cursor, parse_arm);
}

/* subject = "(" ( property | expression ) ")" */
static void parse_subject(Cursor *cursor)
{
    const Token *open = cursor_advance(cursor);

    if (kotlin_after_annotations(cursor->token)->word == WORD_val)
        kotlin_parse_property(cursor, true);
    else
        kotlin_parse_expression(cursor);
    cursor_close_group(cursor, open);
}

/* when = "when" [ subject ] "{" { arm } "}" */
void kotlin_parse_when(Cursor *cursor)
{
    const Mark start = cursor_mark(cursor);

    cursor_advance(cursor);
    if (cursor_at(cursor, SIGN_LEFT_PAREN))
        parse_subject(cursor);
    kotlin_parse_braces(cursor, parse_arms);
    cursor_wrap(cursor, start, NODE_SWITCH);
}

static void parse_caught_variable(Cursor *cursor)
{
    kotlin_parse_variable(cursor, NODE_VARIABLE);
}

/* try = "try" block { "catch" "(" variable ")" block } [ "finally" block ] */
void kotlin_parse_try(Cursor *cursor)
{
    const Mark start = cursor_mark(cursor);

    cursor_advance(cursor);
    kotlin_parse_block(cursor);
    for (Mark clause = cursor_mark(cursor); cursor_accept(cursor, WORD_catch); clause = cursor_mark(cursor)) {
        kotlin_parse_list(cursor, SIGN_LEFT_PAREN, parse_caught_variable);
        kotlin_parse_block(cursor);
        cursor_wrap(cursor, clause, NODE_CATCH);
    }
    if (cursor_accept(cursor, WORD_finally))
        kotlin_parse_block(cursor);
    cursor_wrap(cursor, start, NODE_TRY);
}

static bool at_returned_value(const Cursor *cursor)
{
    return !kotlin_ends_statement(cursor->token) && !cursor_at(cursor, WORD_else) && !cursor_at(cursor, SIGN_COMMA);
}

/* jump = "throw" expression | "return" [ "@" name ] [ expression ] | ( "break" | "continue" ) [ "@" name ] */
void kotlin_parse_jump(Cursor *cursor)
{
    const Mark start = cursor_mark(cursor);
    const Name keyword = cursor_advance(cursor)->word;
    const JumpForm form = keyword == WORD_return ? JUMP_RETURN : keyword == WORD_throw ? JUMP_THROW : JUMP_IN_LOOP;
    const Name label = kotlin_parse_target_label(cursor);

    if (form == JUMP_THROW || (form == JUMP_RETURN && at_returned_value(cursor)))
        kotlin_parse_expression(cursor);
    cursor_emit(cursor, start, NODE_JUMP, form, label, start.token);
}
