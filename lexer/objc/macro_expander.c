#include "lexer/objc/macro_expander.h"

#include "base/limits.h"

enum {
    LAYOUT_FLAGS = TOKEN_STARTS_LINE | TOKEN_AFTER_SPACE
};

typedef struct {
    const Token *first, *end;
} TokenRange;

/* A use that is being expanded, inside those of `outer`. */
typedef struct Invocation {
    const Macro *macro;
    Token name;
    VECTOR(TokenRange) arguments;
    const struct Invocation *outer;
} Invocation;

static void expand_range(MacroExpander *expander, TokenRange range, const Invocation *outer, Tokens *out);

static bool is_exhausted(const MacroExpander *expander)
{
    return expander->spent >= expander->allowance;
}

static bool is_inside(const Invocation *use, const Macro *macro)
{
    while (use && use->macro != macro)
        use = use->outer;
    return use != NULL;
}

/* arguments = "(" tokens { "," tokens } ")". Returns the token after them, or NULL if they do not end. */
static const Token *read_arguments(MacroExpander *expander, Invocation *use, TokenRange rest)
{
    const Token *start = rest.first + 1;
    uint32_t depth = 0;

    for (const Token *token = start; token < rest.end && !is_exhausted(expander); token++, expander->spent++) {
        const bool takes_commas = use->arguments.count + 1 >= use->macro->parameter_count;
        if (depth == 0 && (token->word == SIGN_RIGHT_PAREN || (token->word == SIGN_COMMA && !takes_commas))) {
            VECTOR_PUSH(&use->arguments, (TokenRange){start, token});
            start = token + 1;
            if (token->word == SIGN_RIGHT_PAREN)
                return start;
        }
        depth += token->word == SIGN_LEFT_PAREN;
        depth -= token->word == SIGN_RIGHT_PAREN;
    }
    return NULL;
}

static TokenRange argument_at(const Invocation *use, uint32_t index)
{
    return index < use->arguments.count ? use->arguments.items[index] : (TokenRange){0};
}

static bool has_variadic_arguments(const Invocation *use)
{
    const TokenRange last = argument_at(use, use->macro->parameter_count - 1);
    return last.first != last.end;
}

static Token placed_at_use(const Invocation *use, Token token)
{
    token.flags = (token.flags & TOKEN_AFTER_SPACE) | TOKEN_FROM_MACRO;
    token.line = use->name.line;
    token.column = use->name.column;
    return token;
}

static Token stringified(const Invocation *use, TokenRange argument)
{
    const bool is_word = argument.first && argument.first + 1 == argument.end && argument.first->kind == TOKEN_WORD;
    return placed_at_use(use, (Token){.kind = TOKEN_STRING, .text = is_word ? argument.first->word : NO_NAME});
}

static bool has_spelling(const Token *token)
{
    return token->kind == TOKEN_WORD || token->kind == TOKEN_INTEGER || token->kind == TOKEN_LONG;
}

/* Joins the token at `index` to the one before it. Only words and numbers matter; others may as well stay apart. */
static void paste(MacroExpander *expander, const Invocation *use, Tokens *tokens, uint32_t index)
{
    Token *right = &tokens->items[index];
    Token *left = right - 1;
    if (!has_spelling(left) || !has_spelling(right))
        return;

    const Names *names = expander->names;
    g_autofree char *text = g_strconcat(names_text(names, left->text), names_text(names, right->text), NULL);
    const size_t length = strlen(text);
    left->text = name_cache_intern(expander->name_cache, text, length);
    left->word = left->kind == TOKEN_WORD ? left->text : NO_NAME;
    *left = placed_at_use(use, *left);
    memmove(right, right + 1, (--tokens->count - index) * sizeof *right);
    expander->spent += length;
}

/* Appends what a parameter stands for. The operands of `##` are not expanded first. */
static void substitute_parameter(MacroExpander *expander, const Invocation *use, const Token *parameter, bool is_pasted,
                                 Tokens *out)
{
    const TokenRange argument = argument_at(use, parameter->span);

    if (!is_pasted) {
        expand_range(expander, argument, use->outer, out);
        return;
    }
    for (const Token *token = argument.first; token != argument.end; token++, expander->spent++)
        VECTOR_PUSH(out, *token);
}

/* operand = "#" parameter | parameter | token. Returns the token after it. */
static const Token *substitute_operand(MacroExpander *expander, const Invocation *use, TokenRange rest,
                                       bool follows_paste, Tokens *out)
{
    const Token *token = rest.first;
    const Token *next = token + 1;

    if (token->word == SIGN_HASH && next < rest.end && (next->flags & TOKEN_IS_PARAMETER)) {
        VECTOR_PUSH(out, stringified(use, argument_at(use, next->span)));
        return next + 1;
    }
    if (token->flags & TOKEN_IS_PARAMETER)
        substitute_parameter(expander, use, token, follows_paste || (next < rest.end && next->word == SIGN_PASTE), out);
    else
        VECTOR_PUSH(out, placed_at_use(use, *token));
    return next;
}

/* The `)` that ends `__VA_OPT__(...)`, if that is what `rest` starts with. */
static const Token *end_of_option(TokenRange rest)
{
    if (rest.first->word != SIGN_VARIADIC_OPTION)
        return NULL;

    int depth = 0;
    for (const Token *token = rest.first + 1; token < rest.end && token->word != SIGN_VARIADIC_OPTION; token++) {
        depth += (token->word == SIGN_LEFT_PAREN) - (token->word == SIGN_RIGHT_PAREN);
        if (depth <= 0)
            return token > rest.first + 1 ? token : NULL;
    }
    return NULL;
}

/* body = { operand { "##" operand } | "__VA_OPT__" "(" body ")" } */
static void substitute(MacroExpander *expander, const Invocation *use, TokenRange body, Tokens *out)
{
    uint32_t operand_start = out->count; /* of the present chain of pastes */

    for (; body.first < body.end && !is_exhausted(expander); expander->spent++) {
        const Token *option_end = end_of_option(body);
        if (option_end) {
            if (has_variadic_arguments(use))
                substitute(expander, use, (TokenRange){body.first + 2, option_end}, out);
            expander->spent += (size_t)(option_end - body.first);
            body.first = option_end + 1;
            continue;
        }

        const uint32_t start = out->count;
        const bool is_pasted = body.first->word == SIGN_PASTE && body.first + 1 < body.end;
        body.first += is_pasted;
        body.first = substitute_operand(expander, use, body, is_pasted, out);
        if (!is_pasted)
            operand_start = start;
        else if (start > operand_start && out->count > start)
            paste(expander, use, out, start);
        else if (start > operand_start && VECTOR_LAST(out).word == SIGN_COMMA) /* GNU's `, ## __VA_ARGS__` */
            out->count--;
    }
}

/* Puts the expansion in the place of the macro's name, which is the last of `out`. */
static void replace_name(MacroExpander *expander, const Invocation *use, Tokens *out)
{
    const uint32_t start = --out->count;
    Tokens replacement = {0};

    if (++expander->depth > LIMIT_NESTING)
        expander->spent = expander->allowance;
    substitute(expander, use, (TokenRange){use->macro->body, use->macro->body + use->macro->length}, &replacement);
    if (replacement.count)
        expand_range(expander, (TokenRange){replacement.items, replacement.items + replacement.count}, use, out);
    expander->depth--;
    VECTOR_FREE(&replacement);
    if (out->count > start)
        out->items[start].flags = (out->items[start].flags & ~LAYOUT_FLAGS) | (use->name.flags & LAYOUT_FLAGS);
}

/* Expands the last of `out` if it is a use of `macro`, with arguments from `rest`, which it passes. */
static bool try_invocation(MacroExpander *expander, const Macro *macro, TokenRange *rest, const Invocation *outer,
                           Tokens *out)
{
    Invocation use = {.macro = macro, .name = VECTOR_LAST(out), .outer = outer};
    const Token *after = rest->first;

    if (is_inside(outer, macro)) {
        VECTOR_LAST(out).flags |= TOKEN_NO_EXPAND;
        return false;
    }
    if (macro->takes_arguments)
        after = after < rest->end && after->word == SIGN_LEFT_PAREN ? read_arguments(expander, &use, *rest) : NULL;
    if (after) {
        replace_name(expander, &use, out);
        rest->first = after;
    }
    VECTOR_FREE(&use.arguments);
    return after != NULL;
}

static const Macro *macro_named_by(const MacroExpander *expander, const Token *token)
{
    const bool may_expand = token->kind == TOKEN_WORD && !(token->flags & TOKEN_NO_EXPAND);
    return may_expand ? expander->find(expander->context, token) : NULL;
}

/* An expansion may end in the name of another macro, whose arguments are still to come. */
static void expand_invocations(MacroExpander *expander, const Macro *macro, TokenRange *rest, const Invocation *outer,
                               Tokens *out)
{
    const uint32_t start = out->count - 1;

    while (try_invocation(expander, macro, rest, outer, out) && out->count > start && !is_exhausted(expander)) {
        macro = macro_named_by(expander, &VECTOR_LAST(out));
        if (!macro || !macro->takes_arguments)
            return;
    }
}

static void expand_range(MacroExpander *expander, TokenRange range, const Invocation *outer, Tokens *out)
{
    for (; range.first != range.end && !is_exhausted(expander); expander->spent++) {
        const Macro *macro = macro_named_by(expander, range.first);
        VECTOR_PUSH(out, *range.first++);
        if (macro)
            expand_invocations(expander, macro, &range, outer, out);
    }
}

static void expand_within_budget(MacroExpander *expander, const Macro *macro, TokenRange *rest, Tokens *out)
{
    const Token *name = rest->first - 1;
    const uint32_t start = out->count - 1;

    expander->allowance = MIN(expander->spent + LIMIT_MACRO_USE_TOKENS, LIMIT_MACRO_FILE_TOKENS);
    expand_invocations(expander, macro, rest, NULL, out);
    if (!is_exhausted(expander))
        return;

    out->count = start;
    VECTOR_PUSH(out, *name);
    rest->first = name + 1;
    diagnostics_add(expander->diagnostics, name->line, name->column, 1, "the macro `%.60s` is too large to expand%s",
                    names_text(expander->names, name->word),
                    expander->spent < LIMIT_MACRO_FILE_TOKENS ? "" : "; no later macro in this file was expanded");
}

/* A constant cannot be assigned, so a variable has that name, and the file does not see the macro's header. */
static bool is_assigned_constant(const Macro *macro, TokenRange rest)
{
    if (rest.first == rest.end || rest.first->word != SIGN_ASSIGN || macro->takes_arguments)
        return false;
    for (uint32_t i = 0; i < macro->length; i++)
        if (macro->body[i].kind == TOKEN_WORD)
            return false;
    return macro->length > 0;
}

void macro_expand(MacroExpander *expander, const Token *first, const Token *end, Tokens *out)
{
    for (TokenRange rest = {first, end}; rest.first != end;) {
        const Macro *macro = macro_named_by(expander, rest.first);
        VECTOR_PUSH(out, *rest.first++);
        if (macro && is_assigned_constant(macro, rest))
            expander->deny(expander->context, rest.first - 1);
        else if (macro && expander->spent < LIMIT_MACRO_FILE_TOKENS)
            expand_within_budget(expander, macro, &rest, out);
    }
}
