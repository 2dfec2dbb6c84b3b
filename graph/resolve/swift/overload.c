/* Which overload a Swift call means: by labels, then by the cost of its conversions. */
#include "graph/link/bridge.h"
#include "graph/resolve/swift/swift.h"

const Type *swift_function_of(Resolver *resolver, const Type *type)
{
    type = swift_unwrap(resolver, type);
    return type_is(type, TYPE_FUNCTION) ? type : NULL;
}

bool swift_starts_inferred(const Node *expression)
{
    const Node *node = expression;

    while (node->size > 1 &&
           (node->kind == NODE_MEMBER || node->kind == NODE_UNWRAP || node->kind == NODE_CHAIN ||
            node->kind == NODE_SUBSCRIPT || (node->kind == NODE_CALL && node->flags & CALL_HAS_RECEIVER)))
        node++;
    return node->kind == NODE_INFERRED;
}

/* The closure of `names.map { .named($0) }` learns its result from what is expected of the whole call. */
static bool has_inferred_result(const Node *argument)
{
    const Node *body = argument && argument->kind == NODE_TRAILING ? node_last_child(argument + 1) : NULL;
    return body && swift_starts_inferred(body);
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

static bool can_be_omitted(const Parameter *parameter)
{
    return parameter->flags & (PARAMETER_DEFAULT | PARAMETER_VARIADIC);
}

static bool could_take_closure(Resolver *resolver, const Parameter *parameter)
{
    const Type *type = swift_unwrap(resolver, parameter->flags & PARAMETER_AUTOCLOSURE ? type_result(parameter->type)
                                                                                       : parameter->type);
    return !type || type->kind == TYPE_FUNCTION ||
           (type_symbol(type) ? !type->symbol->unit : !can_be_omitted(parameter));
}

/* An unlabelled trailing closure passes over an optional parameter if a later one needs it.               SE-0286 */
static bool is_needed_later(const Call *call, const Symbol *method, uint32_t parameter, uint32_t argument)
{
    const Name next_label = argument + 1 < call->arguments.count ? call->arguments.items[argument + 1].label : NO_NAME;

    for (uint32_t i = parameter + 1; i < method->parameter_count; i++) {
        if (next_label && method->parameters[i].label == next_label)
            return false;
        if (!can_be_omitted(&method->parameters[i]))
            return true;
    }
    return false;
}

static bool takes(const Call *call, const Symbol *method, uint32_t parameter, uint32_t argument)
{
    const Argument *given = &call->arguments.items[argument];
    const Parameter *wanted = &method->parameters[parameter];

    if (!given->is_trailing || given->label)
        return method->form == METHOD_FORM_OPERATOR ||
               bridge_label_matches(call->resolver->site.linker->names, wanted, given->label);
    return could_take_closure(call->resolver, wanted) &&
           !(can_be_omitted(wanted) && is_needed_later(call, method, parameter, argument));
}

bool swift_arrange(const Call *call, Candidate *candidate)
{
    const Symbol *method = candidate->method;
    const Argument *arguments = call->arguments.items;
    uint32_t next = 0;

    candidate->spreads = true;
    for (uint32_t i = 0; i < method->parameter_count; i++) {
        if (next == call->arguments.count || !takes(call, method, i, next)) {
            if (!can_be_omitted(&method->parameters[i]))
                return false;
            continue;
        }
        do
            candidate->parameter_of[next++] = (uint8_t)i;
        while (method->parameters[i].flags & PARAMETER_VARIADIC && next < call->arguments.count &&
               !arguments[next].label && !arguments[next].is_trailing);
    }
    return next == call->arguments.count;
}

static uint32_t closure_effect_cost(const Node *closure, const Type *function)
{
    if (closure->flags & LAMBDA_ASYNC)
        return function->flags & FUNCTION_ASYNC ? 0 : COST_WRONG_EFFECT;
    return function->flags & FUNCTION_ASYNC ? COST_UNLIKELY : 0;
}

static uint32_t closure_shape_cost(Resolver *resolver, const Node *closure, const Type *expected)
{
    const Type *function = swift_function_of(resolver, expected);
    const bool is_listed = closure->flags & LAMBDA_HAS_PARAMETERS;
    const uint32_t given = is_listed ? node_count_children(closure, NODE_PARAMETER) : closure->name;

    if (!function) {
        const Type *plain = swift_unwrap(resolver, expected);
        return type_symbol(plain) && plain->symbol->unit ? COST_IMPOSSIBLE : COST_ANY;
    }
    const uint32_t wanted = function->count - 1U;
    const Type *first = wanted == 1 ? swift_reduce(resolver, function->parts[0]) : NULL;
    if (given == wanted || (wanted == 1 && given == 0 && swift_is_void(first)))
        return closure_effect_cost(closure, function);
    return wanted == 1 && given > 1 && (!first || (first->kind == TYPE_TUPLE && first->count == given))
               ? COST_ANY
               : COST_IMPOSSIBLE;
}

static uint32_t deferred_cost(Call *call, Candidate *candidate, uint32_t index, bool is_thorough)
{
    Resolver *resolver = call->resolver;
    const Node *node = call->arguments.items[index].node;
    const Type *declared = call_parameter(call, candidate, index);
    const Type *expected = substitute(&resolver->site, declared, &candidate->bindings);
    const bool is_collection = node->kind == NODE_ARRAY || node->kind == NODE_DICTIONARY;
    uint32_t cost = node->kind == NODE_LAMBDA ? closure_shape_cost(resolver, node, expected) : 0;

    if (cost >= COST_IMPOSSIBLE || (!is_thorough && node->kind == NODE_LAMBDA))
        return cost;
    if (!is_thorough && !(is_collection && node->size < 16) && !(node->kind == NODE_MEMBER && node->size == 2))
        return 0; /* only what is quick to try is tried before there is a choice to make */
    const uint32_t misfits = resolver->misfits;
    const Type *actual = call_probe(call, candidate, index);
    if (resolver->misfits > misfits && node->kind == NODE_LAMBDA)
        cost += COST_OTHER_LITERAL;
    resolver->misfits = misfits;
    const Type *plain = swift_unwrap(resolver, actual);
    if (is_collection && type_symbol(plain) &&
        !swift_is(resolver, plain, node->kind == NODE_ARRAY ? SWIFT_ARRAY : SWIFT_DICTIONARY))
        cost += COST_OTHER_LITERAL;
    if (!expected && type_symbol(actual) && symbol_is_interface(actual->symbol) && swift_starts_inferred(node))
        return cost; /* `.member` of a bound stands for some type that conforms, which the context may yet name */
    if (!actual && node->kind != NODE_LAMBDA)
        cost += expected ? COST_DOUBTFUL : COST_DOUBTFUL * 2;
    return cost + swift_fit(resolver, actual, declared, &candidate->bindings);
}

static uint32_t argument_cost(Call *call, Candidate *candidate, uint32_t index)
{
    const Argument *argument = &call->arguments.items[index];
    const Parameter *parameter = &candidate->method->parameters[candidate->parameter_of[index]];
    const bool is_inout =
        argument->node && argument->node->kind == NODE_UNARY && argument->node->name == SIGN_AMPERSAND;

    if (parameter->flags & PARAMETER_INOUT && argument->node && !is_inout &&
        candidate->method->form != METHOD_FORM_OPERATOR)
        return COST_IMPOSSIBLE;
    const Type *declared = call_parameter(call, candidate, index);
    if (is_inout && !(parameter->flags & PARAMETER_INOUT) && swift_is_abstract(declared) &&
        !symbol_is_library(candidate->method))
        return COST_IMPOSSIBLE; /* `&x` is otherwise only for a pointer */
    candidate->is_uncertain |= !argument->type;
    if (!argument->type && type_symbol(declared) && !symbol_is_library(declared->symbol))
        return COST_UNLIKELY; /* a value of unknown type most likely comes from a library */
    return swift_fit(call->resolver, argument->type, declared, &candidate->bindings);
}

/* Whether the generics that no argument decides can be what the context makes of them. */
static bool can_produce(Call *call, const Candidate *candidate, const Type *expected)
{
    Bindings bindings = candidate->bindings;

    bindings.items = arena_copy(call->resolver->site.arena, bindings.items, bindings.count * sizeof(Binding));
    swift_infer(call->resolver, expected, candidate->method->type, &bindings, true);
    return swift_meets_requirements(call->resolver, candidate->method, &bindings);
}

static bool suits_context(Call *call, const Candidate *candidate)
{
    const Type *plain = swift_unwrap(call->resolver, call->expected);

    return !plain || candidate->method->generic_count == 0 || can_produce(call, candidate, call->expected) ||
           can_produce(call, candidate, plain);
}

static void note_member(void *has_member, const Symbol *member, const Type *bound, const Type *self)
{
    (void)member, (void)bound, (void)self;
    *(bool *)has_member = true;
}

/* In `f().g()` an overload of `f` whose result has no `g` is ruled out. */
static bool ends_chain(Call *call, const Candidate *candidate)
{
    Resolver *resolver = call->resolver;
    const Node *next = resolver->postfix.next;

    if (!next || next + 1 != call->node || (next->kind != NODE_MEMBER && next->kind != NODE_CALL))
        return false;
    const Namesakes *namesakes = resolver_namesakes(resolver, LANGUAGE_SWIFT, next->name);
    if (symbol_is_library(candidate->method) && !(namesakes && namesakes->count > 0))
        return false; /* which one it is cannot matter to the project */
    const Type *result = substitute(&resolver->site, candidate->method->type, &candidate->bindings);
    bool has_member = !type_symbol(result) && !swift_is_void(result);
    for (Wanted wanted = WANT_VALUE; !has_member && wanted <= WANT_FUNCTION; wanted++)
        swift_visit_members(resolver, result->flags & OPTIONAL_IMPLICIT ? swift_unwrap(resolver, result) : result,
                            next->name, wanted, note_member, &has_member);
    return !has_member && (swift_is_void(result) || swift_is_fully_known(resolver, result));
}

static uint32_t context_cost(Call *call, const Candidate *candidate)
{
    Resolver *resolver = call->resolver;
    const Symbol *method = candidate->method;
    const Type *result = call->expected ? substitute(&resolver->site, method->type, &candidate->bindings) : NULL;
    uint32_t cost = symbol_has(method, MODIFIER_ASYNC) != resolver->is_awaited ? COST_WRONG_EFFECT : 0;

    if (method->is_proxy) /* the longer a selector, the more of it the name had to drop */
        cost +=
            (uint32_t)MIN(names_length(resolver->site.linker->names, bridge_original(method)->name), COST_OPTIONAL - 1);
    if (symbol_attribute(method, resolver->site.linker->spelled[NAME_DISFAVORED]))
        cost += COST_WRONG_EFFECT;
    if (method->form == METHOD_FORM_CONSTRUCTOR && method->kind == SYMBOL_METHOD) {
        cost += swift_is_uninherited(call, method) ? COST_WRONG_RESULT : 0;
        const bool needs_value = type_symbol(call->expected) && !swift_is(resolver, call->expected, SWIFT_OPTIONAL);
        return cost + (needs_value && symbol_has(method, MODIFIER_FAILABLE) ? COST_WRONG_RESULT : 0);
    }
    if (ends_chain(call, candidate) || !suits_context(call, candidate))
        return cost + COST_WRONG_RESULT;
    const uint32_t fit = result ? swift_fit(resolver, result, call->expected, NULL) : 0;
    return cost + (fit >= COST_IMPOSSIBLE     ? COST_WRONG_RESULT
                   : fit < COST_OTHER_LITERAL ? fit - fit % COST_OPTIONAL
                                              : 0);
}

bool swift_applicable(Call *call, Candidate *candidate, bool is_thorough)
{
    for (int deferred = 0; deferred <= 1; deferred++) {
        for (uint32_t i = 0; i < call->arguments.count && candidate->cost < COST_IMPOSSIBLE; i++)
            if (call->arguments.items[i].is_deferred == deferred)
                candidate->cost +=
                    deferred ? deferred_cost(call, candidate, i, is_thorough) : argument_cost(call, candidate, i);
        if (candidate->cost < COST_IMPOSSIBLE)
            candidate->cost += swift_requirements_cost(call->resolver, candidate->method, &candidate->bindings);
        if (candidate->cost >= COST_IMPOSSIBLE)
            return false;
        if (!call->has_deferred)
            break;
    }
    if (call->candidates->next)
        candidate->cost += context_cost(call, candidate);
    return true;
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
