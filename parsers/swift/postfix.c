/* Names, members, calls and the other suffixes of an expression. */
#include "parsers/swift/parser.h"

enum {
    MOST_DOLLARS = 255
};

/* argument = [ label ":" ] expression */
void swift_parse_argument(SwiftParser *parser)
{
    swift_parse_labeled(parser, swift_parse_expression);
}

/* In the head of a statement, braces are a closure only if the head visibly goes on after them. */
static bool head_goes_on(const Token *next)
{
    if (next->word == SIGN_LEFT_BRACE || next->word == WORD_where || next->word == SIGN_COMMA)
        return true;
    return !swift_starts_line(next) &&
           (next->word == SIGN_DOT || next->word == SIGN_LEFT_PAREN || next->word == SIGN_LEFT_BRACKET ||
            next->word == WORD_as || next->word == WORD_is || (next->flags & SWIFT_OPERATOR));
}

static bool at_trailing_closure(const SwiftParser *parser)
{
    const Token *brace = parser->cursor->token;

    return brace->word == SIGN_LEFT_BRACE && !(brace->flags & SWIFT_STARTS_BRANCH) && !swift_opens_observers(brace) &&
           brace[1].word != WORD_case && (!parser->before_body || head_goes_on(token_after(brace)));
}

static void parse_trailing_closure(SwiftParser *parser, Name label)
{
    const Mark start = cursor_mark(parser->cursor);

    swift_parse_closure(parser);
    cursor_emit(parser->cursor, start, NODE_TRAILING, 0, label, start.token);
}

/* trailing-closures = closure { label ":" closure } */
static void parse_trailing_closures(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;

    if (!at_trailing_closure(parser))
        return;
    parse_trailing_closure(parser, NO_NAME);
    while (swift_is_label(cursor->token) && cursor_peek(cursor, 2)->word == SIGN_LEFT_BRACE &&
           !cursor_at(cursor, WORD_default)) {
        const Name label = swift_declared_name(cursor->token);

        cursor->token += 2;
        parse_trailing_closure(parser, label);
    }
}

static bool at_call(const SwiftParser *parser)
{
    return swift_continues_with(parser->cursor->token, SIGN_LEFT_PAREN) || at_trailing_closure(parser);
}

/* call-arguments = [ "(" argument, ... ")" ] [ trailing-closures ] */
void swift_parse_call_arguments(SwiftParser *parser)
{
    if (swift_continues_with(parser->cursor->token, SIGN_LEFT_PAREN))
        swift_parse_list(parser, swift_parse_argument);
    parse_trailing_closures(parser);
}

/* An operand right after `a<b>` shows that the signs were comparisons. */
static bool may_follow_type_arguments(const Token *next)
{
    if (swift_starts_line(next) || next->kind == TOKEN_OPEN || next->kind == TOKEN_CLOSE)
        return true;
    if (next->kind != TOKEN_SIGN)
        return next->kind == TOKEN_WORD && !swift_is_identifier(next);
    if (next->flags & SWIFT_JOINED)
        return next->word == SIGN_QUESTION || next->word == SIGN_NOT;
    return !swift_is_prefix_operator(next);
}

static void try_explicit_type_arguments(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;

    if (!cursor_at(cursor, SIGN_LESS) || !(cursor->token->flags & (SWIFT_LEFT_BOUND | SWIFT_RIGHT_BOUND)))
        return;

    const Mark start = cursor_mark(cursor);
    if (swift_try_type_arguments(parser) && !may_follow_type_arguments(cursor->token))
        cursor_rewind(cursor, start);
}

/* argument-names = "(" label ":" { label ":" } ")" */
static bool try_argument_names(Cursor *cursor)
{
    const Token *open = cursor->token;
    const Token *label = open + 1;

    if (!swift_continues_with(open, SIGN_LEFT_PAREN))
        return false;
    while (swift_is_label(label))
        label += 2;
    if (label == open + 1 || label->kind != TOKEN_CLOSE)
        return false;
    for (label = open + 1; label->kind != TOKEN_CLOSE; label += 2)
        cursor_emit_leaf(cursor, NODE_LABEL, 0, label->text, label);
    cursor_skip(cursor);
    return true;
}

/* reference = name [ type-arguments ] [ argument-names | call-arguments ] */
static void parse_reference(SwiftParser *parser, Mark start, bool has_receiver)
{
    Cursor *cursor = parser->cursor;
    const Token *name = cursor_advance(cursor);

    try_explicit_type_arguments(parser);
    if (!try_argument_names(cursor) && at_call(parser)) {
        swift_parse_call_arguments(parser);
        cursor_emit(cursor, start, NODE_CALL, has_receiver ? CALL_HAS_RECEIVER : 0, name->text, name);
    } else {
        cursor_emit(cursor, start, has_receiver ? NODE_MEMBER : NODE_NAME, swift_selects_module(name) ? NAME_MODULE : 0,
                    name->text, name);
    }
}

void swift_parse_name(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Token *name = cursor->token;

    if (!(name->flags & SWIFT_NUMBERED)) {
        parse_reference(parser, cursor_mark(cursor), false);
        return;
    }
    const guint64 index = g_ascii_strtoull(swift_spelling(parser, name) + 1, NULL, 10);
    parser->closure.dollar_count = MAX(parser->closure.dollar_count, (uint32_t)MIN(index, MOST_DOLLARS) + 1);
    cursor_emit_leaf(cursor, NODE_NAME, 0, name->text, cursor_advance(cursor));
}

/* member = "." ( reference | digits ) */
void swift_parse_member(SwiftParser *parser, Mark receiver)
{
    Cursor *cursor = parser->cursor;
    const Token *name = ++cursor->token;

    if (name->kind != TOKEN_WORD || (swift_starts_line(name) && !swift_is_identifier(name)))
        cursor_fail(cursor, "a member's name");
    else if (name->flags & SWIFT_NUMBERED)
        cursor_emit(cursor, receiver, NODE_MEMBER, 0, name->text, cursor_advance(cursor));
    else
        parse_reference(parser, receiver, true);
}

/* No literal takes a closure, so the braces of `case "a" where flag == 1 {` or `var n = 0 { didSet` are not one. */
static bool at_application(const SwiftParser *parser)
{
    const NodeKind callee = VECTOR_LAST(&parser->cursor->nodes).kind;

    if (cursor_at(parser->cursor, SIGN_LEFT_BRACE) && (callee == NODE_LITERAL || callee == NODE_INTERPOLATION))
        return false;
    return at_call(parser);
}

/* suffix = member | call-arguments | "[" argument, ... "]" [ trailing-closures ] | "?" | "!" | operator */
static bool try_suffix(SwiftParser *parser, Mark start)
{
    Cursor *cursor = parser->cursor;
    const Token *token = cursor->token;

    if (token->word == SIGN_DOT && !(token->flags & SWIFT_STARTS_BRANCH)) {
        swift_parse_member(parser, start);
    } else if (swift_continues_with(token, SIGN_LEFT_BRACKET)) {
        swift_parse_list(parser, swift_parse_argument);
        parse_trailing_closures(parser);
        cursor_emit(cursor, start, NODE_SUBSCRIPT, 0, NO_NAME, token);
    } else if (token->kind == TOKEN_OPEN && at_application(parser)) {
        swift_parse_call_arguments(parser);
        cursor_emit(cursor, start, NODE_APPLY, 0, NO_NAME, token);
    } else if (swift_is_suffix(token, SIGN_QUESTION) || swift_is_suffix(token, SIGN_NOT)) {
        cursor_emit(cursor, start, token->word == SIGN_NOT ? NODE_UNWRAP : NODE_CHAIN, 0, NO_NAME,
                    cursor_advance(cursor));
    } else if (swift_is_postfix_operator(token) && token->word != SIGN_ASSIGN) {
        cursor_emit(cursor, start, NODE_UNARY, UNARY_POSTFIX, token->text, swift_take_operator(parser));
    } else {
        return false;
    }
    return true;
}

/* postfix = if | switch | primary { suffix } */
void swift_parse_postfix(SwiftParser *parser)
{
    Cursor *cursor = parser->cursor;
    const Mark start = cursor_mark(cursor);

    if (cursor_at(cursor, WORD_if)) {
        swift_parse_if(parser);
    } else if (cursor_at(cursor, WORD_switch)) {
        swift_parse_switch(parser);
    } else {
        swift_parse_primary(parser);
        while (!cursor_failed(cursor) && try_suffix(parser, start))
            continue;
    }
}
