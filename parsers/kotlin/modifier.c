/* The head of a declaration: its modifiers and annotations. */
#include "parsers/kotlin/grammar.h"

enum {
    MAX_MODIFIERS = 32,  /* modifiers are names too, so lines of them must not each be searched to the end */
    MAX_TYPE_TOKENS = 64 /* in an annotation's type arguments, for the same reason */
};

static uint32_t modifier_bits(const Token *token)
{
    static const uint32_t bits[FIXED_NAME_COUNT] = {
        [WORD_public] = MODIFIER_PUBLIC,     [WORD_protected] = MODIFIER_PROTECTED, [WORD_private] = MODIFIER_PRIVATE,
        [WORD_internal] = MODIFIER_INTERNAL, [WORD_final] = MODIFIER_FINAL,         [WORD_abstract] = MODIFIER_ABSTRACT,
        [WORD_override] = MODIFIER_OVERRIDE, [WORD_suspend] = MODIFIER_ASYNC,       [WORD_external] = MODIFIER_NATIVE,
    };
    return token->word < FIXED_NAME_COUNT ? bits[token->word] : 0;
}

/* Whether it is a modifier that has no bit, and so becomes a KEYWORD. */
static bool is_keyword(const Token *token)
{
    static const bool keywords[FIXED_NAME_COUNT] = {
        [WORD_actual] = true,      [WORD_annotation] = true, [WORD_companion] = true, [WORD_const] = true,
        [WORD_crossinline] = true, [WORD_data] = true,       [WORD_enum] = true,      [WORD_expect] = true,
        [WORD_infix] = true,       [WORD_inline] = true,     [WORD_inner] = true,     [WORD_lateinit] = true,
        [WORD_noinline] = true,    [WORD_open] = true,       [WORD_operator] = true,  [WORD_sealed] = true,
        [WORD_tailrec] = true,     [WORD_value] = true,      [WORD_vararg] = true,
    };
    return token->word == WORD_fun ? token[1].word == WORD_interface
                                   : token->word < FIXED_NAME_COUNT && keywords[token->word];
}

static bool starts_context(const Token *token)
{
    return token->word == WORD_context && token[1].word == SIGN_LEFT_PAREN;
}

/* A modifier is one only where more of a declaration follows; in `value: Int` it is a name. NULL if it is none. */
static const Token *after_modifier(const Token *token)
{
    if (!modifier_bits(token) && !is_keyword(token) && !starts_context(token))
        return NULL;
    const Token *next = starts_context(token) ? token_after(token + 1) : token + 1;
    return next->kind == TOKEN_WORD || (next->word == SIGN_AT && next->flags & TOKEN_AFTER_SPACE) ? next : NULL;
}

static bool starts_annotation(const Token *token)
{
    return token->word == SIGN_AT && (kotlin_is_identifier(token + 1) || token[1].word == SIGN_LEFT_BRACKET);
}

/* Whether the parentheses hold what no type can. */
static bool holds_values(const Token *open)
{
    for (const Token *token = open + 1; token->kind != TOKEN_CLOSE; token = token_after(token))
        if (token_is_literal(token) || token->word == SIGN_ASSIGN || token->word == SIGN_DOUBLE_COLON)
            return true;
    return false;
}

/* A space before the parentheses may make them a type's: `@Composable (() -> Unit)?`. An arrow after them does. */
static bool starts_annotation_arguments(const Token *token)
{
    return token->word == SIGN_LEFT_PAREN && !kotlin_starts_line(token) && token_after(token)->word != SIGN_ARROW &&
           (kotlin_is_joined(token, SIGN_LEFT_PAREN) || holds_values(token));
}

/* `less` if no type arguments start there. Their angles are not paired yet, since pairing passes annotations. */
static const Token *after_annotation_types(const Token *less)
{
    const Token *token = less;

    for (int depth = 0, count = 0; count < MAX_TYPE_TOKENS && token->kind != TOKEN_CLOSE && token->kind != TOKEN_END;
         count++) {
        depth += (token->word == SIGN_LESS) - (token->word == SIGN_GREATER);
        token = token_after(token);
        if (depth == 0)
            return token;
    }
    return less;
}

static const Token *after_annotation_name(const Token *token)
{
    while (token[1].word == SIGN_DOT && kotlin_is_identifier(token + 2))
        token += 2;
    return kotlin_is_joined(token + 1, SIGN_LESS) ? after_annotation_types(token + 1) : token + 1;
}

/* The `get` of `@get:Rule`, or NULL. */
static const Token *use_site_target(const Token *at)
{
    const bool has_target = at[1].kind == TOKEN_WORD && at[2].word == SIGN_COLON;
    return has_target && (kotlin_is_identifier(at + 3) || at[3].word == SIGN_LEFT_BRACKET) ? at + 1 : NULL;
}

const Token *kotlin_after_annotations(const Token *token)
{
    while (starts_annotation(token)) {
        token += use_site_target(token) ? 3 : 1;
        token = token->kind == TOKEN_OPEN ? token_after(token) : after_annotation_name(token);
        if (starts_annotation_arguments(token))
            token = token_after(token);
    }
    return token;
}

const Token *kotlin_after_head(const Token *token)
{
    const Token *next = token;

    for (unsigned count = 0; next && count < MAX_MODIFIERS; count++) {
        token = kotlin_after_annotations(next);
        next = after_modifier(token);
    }
    return token;
}

bool kotlin_head_has(const Token *token, Name modifier)
{
    const Token *const end = kotlin_after_head(token);

    for (; (token = kotlin_after_annotations(token)) < end; token = after_modifier(token))
        if (token->word == modifier)
            return true;
    return false;
}

/* use = named_type [ arguments ] */
static void parse_annotation_use(Cursor *cursor, const Token *target)
{
    const Mark start = cursor_mark(cursor);

    kotlin_parse_named_type(cursor);
    const Node type = VECTOR_LAST(&cursor->nodes);
    if (starts_annotation_arguments(cursor->token))
        kotlin_parse_arguments(cursor);
    if (target)
        cursor_emit_leaf(cursor, NODE_KEYWORD, 0, target->text, target);
    cursor_emit(cursor, start, NODE_ATTRIBUTE, 0, type.name, &(Token){.line = type.line, .column = type.column});
}

/* annotation = "@" [ target ":" ] ( use | "[" { use } "]" ) */
void kotlin_parse_annotation(Cursor *cursor)
{
    const Token *target = use_site_target(cursor->token);

    cursor->token += target ? 3 : 1;
    const Token *open = cursor->token;
    if (!cursor_accept(cursor, SIGN_LEFT_BRACKET)) {
        parse_annotation_use(cursor, target);
        return;
    }
    while (!cursor_at_close(cursor) && !cursor_failed(cursor))
        parse_annotation_use(cursor, target);
    cursor_close_group(cursor, open);
}

/* context_parameter = parameter | type */
static void parse_context_parameter(Cursor *cursor)
{
    const Mark start = cursor_mark(cursor);

    cursor->token = kotlin_after_annotations(cursor->token);
    if (cursor_peek(cursor, 1)->word == SIGN_COLON) {
        kotlin_parse_parameter_rest(cursor, start, PARAMETER_CONTEXT);
        return;
    }
    kotlin_parse_type(cursor);
    cursor_emit(cursor, start, NODE_PARAMETER, PARAMETER_CONTEXT, NO_NAME, start.token);
}

static void emit_modifiers(Cursor *cursor, const Token *end)
{
    const Token *const first = kotlin_after_annotations(cursor->token);
    uint32_t modifiers = 0;

    for (const Token *token = first; token < end; token = kotlin_after_annotations(after_modifier(token)))
        modifiers |= modifier_bits(token);
    cursor_emit_modifiers(cursor, modifiers);
    for (const Token *token = first; token < end; token = kotlin_after_annotations(after_modifier(token)))
        if (is_keyword(token) && token->word != WORD_enum && token->word != WORD_annotation &&
            token->word != WORD_vararg)
            cursor_emit_leaf(cursor, NODE_KEYWORD, 0, token->word, token);
    if (end->word == WORD_object || end->word == WORD_var)
        cursor_emit_leaf(cursor, NODE_KEYWORD, 0, end->word, end);
}

/* head = { annotation | modifier | "context" "(" context_parameter { "," context_parameter } ")" } */
void kotlin_parse_head(Cursor *cursor)
{
    const Token *const end = kotlin_after_head(cursor->token);

    emit_modifiers(cursor, end);
    while (cursor->token < end && !cursor_failed(cursor)) {
        if (starts_annotation(cursor->token))
            kotlin_parse_annotation(cursor);
        else if (starts_context(cursor_advance(cursor)))
            kotlin_parse_list(cursor, SIGN_LEFT_PAREN, parse_context_parameter);
    }
    cursor->token = MAX(cursor->token, end);
}
