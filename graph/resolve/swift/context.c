/* What a Swift expression learns from the type that is expected of it. */
#include "graph/resolve/swift/swift.h"

static const Node *start_of_chain(const Node *expression)
{
    const Node *node = expression;

    while (node->size > 1 &&
           (node->kind == NODE_MEMBER || node->kind == NODE_UNWRAP || node->kind == NODE_CHAIN ||
            node->kind == NODE_SUBSCRIPT || (node->kind == NODE_CALL && node->flags & CALL_HAS_RECEIVER)))
        node++;
    return node;
}

bool swift_starts_inferred(const Node *expression)
{
    return start_of_chain(expression)->kind == NODE_INFERRED;
}

const Node *swift_inferred_member(const Node *expression)
{
    const Node *start = start_of_chain(expression);
    return start->kind == NODE_INFERRED && start != expression ? start - 1 : NULL;
}

/* The closure of `names.map { .named($0) }` learns its result from what is expected of the whole call. */
static bool has_inferred_result(const Node *argument)
{
    const Node *body = argument && argument->kind == NODE_TRAILING ? node_last_child(argument + 1) : NULL;
    const Node *last = body && body->kind == NODE_BLOCK ? node_last_child(body) : NULL;
    const Node *result = last && last->kind == NODE_RETURN ? node_expression_child(last) : body;

    return result && swift_starts_inferred(result);
}

bool swift_needs_context(const Node *argument)
{
    switch (argument->kind) {
    case NODE_LAMBDA:
    case NODE_KEY_PATH:
    case NODE_ARRAY:
    case NODE_DICTIONARY:
        return true;
    case NODE_TUPLE:
    case NODE_LABELED:
    case NODE_UNARY:
    case NODE_TRY_OPTIONAL:
    case NODE_CONDITIONAL:
        FOR_CHILDREN (child, argument)
            if (swift_needs_context(child))
                return true;
        return false;
    case NODE_BINARY:
        return argument->size > 1 && swift_needs_context(argument + 1);
    case NODE_CALL:
        return swift_starts_inferred(argument) || has_inferred_result(node_last_child(argument));
    default:
        return (argument->kind == NODE_MEMBER && argument->name == WORD_init) || swift_starts_inferred(argument);
    }
}

/* A result is the subtype of what is expected, so its variables are matched by structure alone. */
static void infer_from_context(Resolver *resolver, const Type *expected, const Type *declared, Bindings *bindings)
{
    if (!expected || !declared || !declared->is_generic || expected->kind == TYPE_PRIMITIVE)
        return;
    Binding *binding = declared->kind == TYPE_VARIABLE ? bindings_find(bindings, declared->symbol) : NULL;
    if (binding && binding->is_open && (!binding->type || binding->type->kind == TYPE_LITERAL)) {
        *binding = (Binding){binding->variable, expected, .is_open = true, .is_weak = true};
    } else if (binding && binding->is_open && type_symbol(binding->type) == type_symbol(expected)) {
        binding->type = swift_merge(resolver, binding->type, expected);
    } else if (expected->kind == declared->kind && expected->symbol == declared->symbol) {
        for (uint32_t i = 0; i < declared->count; i++)
            infer_from_context(resolver, type_unlabeled(type_part(expected, i)), type_unlabeled(declared->parts[i]),
                               bindings);
    } else if (swift_is(resolver, expected, SWIFT_OPTIONAL)) {
        infer_from_context(resolver, type_part(expected, 0), declared, bindings);
    } else if (type_symbol(expected) && symbol_is_interface(expected->symbol) && type_symbol(declared)) {
        for (uint32_t i = 0; i < MIN(expected->count, expected->symbol->generic_count); i++) /* `Sequence<Item>` */
            infer_from_context(resolver, expected->parts[i],
                               substitute_associated(&resolver->site, declared, expected->symbol->generics[i]->name),
                               bindings);
    }
}

void swift_infer(Resolver *resolver, const Type *actual, const Type *declared, Bindings *bindings, bool is_weak)
{
    if (is_weak)
        infer_from_context(resolver, swift_reduce(resolver, actual), declared, bindings);
    else if (declared && declared->is_generic)
        swift_fit(resolver, actual, declared, bindings);
}
