/* Swift's calls: of methods, functions, subscripts and closures. */
#include "graph/languages/swift/swift.h"
#include "graph/link/members.h"
#include "graph/link/unknown.h"

static const Type *apply_function(Call *call, const Type *function)
{
    Resolver *resolver = call->resolver;

    for (uint32_t i = 0; i < call->arguments.count; i++) {
        const Argument *argument = &call->arguments.items[i];
        const Type *parameter = function && i + 1 < function->count ? function->parts[i] : NULL;

        if (resolver->trial_depth > 0)
            resolver->type_errors += swift_fit(resolver, argument->type, parameter, NULL) >= COST_DOUBTFUL;
        else if (argument->is_deferred)
            type_of(resolver, argument->node, parameter);
    }
    return type_result(function);
}

/* Calls a value: a closure, a type, or something with callAsFunction. */
static const Type *apply(Call *call, const Type *callee)
{
    Resolver *resolver = call->resolver;
    const Type *plain = swift_unwrap(resolver, callee);

    if (type_is(plain, TYPE_META))
        return swift_construct(call, plain);
    call_withdraw(call);
    swift_visit_members(resolver, plain, WORD_callAsFunction, WANT_FUNCTION, swift_offer, call);
    Candidate *chosen = swift_choose(call, NULL);
    return chosen ? swift_finish_call(call, chosen) : apply_function(call, swift_function_of(resolver, plain));
}

static bool is_callable(Call *call, const Type *type)
{
    const Type *plain = swift_unwrap(call->resolver, type);
    Call trial = *call;

    if (type_symbol(plain) && plain->symbol->unit) {
        call_withdraw(&trial);
        swift_visit_members(call->resolver, plain, WORD_callAsFunction, WANT_FUNCTION, swift_offer, &trial);
        return trial.candidates != NULL;
    }
    FOR_EACH (argument, &call->arguments)
        if (argument->label && !type_is(plain, TYPE_META))
            return false;
    return true;
}

static bool has_callable_value(Call *call, const Type *receiver)
{
    Resolver *resolver = call->resolver;
    const Type *value = NULL;

    resolver->trial_depth++;
    const bool found = swift_read_member(resolver, receiver, call->node->name, call->node, NULL, &value);
    resolver->trial_depth--;
    return found && is_callable(call, value);
}

/* Calls a method of `receiver`, or a property that holds a closure. False if it has neither. */
static bool try_member(Call *call, const Type *receiver, const Type **result)
{
    Resolver *resolver = call->resolver;
    const Type *self = type_is(receiver, TYPE_META) ? receiver->parts[0] : receiver;

    call_withdraw(call);
    swift_visit_members(resolver, receiver, call->node->name, WANT_FUNCTION, swift_offer, call);
    Candidate *chosen = call_choose(call);
    if (!chosen && has_callable_value(call, receiver)) {
        swift_read_member(resolver, receiver, call->node->name, call->node, NULL, result);
        *result = apply(call, *result);
        return true;
    }
    chosen = chosen ? chosen : swift_choose(call, type_symbol(self));
    if (chosen)
        *result = swift_finish_call(call, chosen);
    return chosen != NULL;
}

static bool try_global(Call *call, const Type **result)
{
    call_withdraw(call);
    swift_visit_globals(call->resolver, call->node->name, WANT_FUNCTION, swift_offer, call);
    Candidate *chosen = swift_choose(call, NULL);
    if (chosen)
        *result = swift_finish_call(call, chosen);
    else if (swift_read_global(call->resolver, call->node, result))
        *result = apply(call, *result);
    else
        return false;
    return true;
}

/* Those that one function declares under one name overload each other. */
static bool try_local_functions(Call *call, const Symbol *innermost, const Type **result)
{
    call_withdraw(call);
    FOR_LOCALS (local, call->resolver)
        if (local->name == innermost->name && local->symbol && local->symbol->scope == innermost->scope)
            swift_offer(call, local->symbol, NULL, NULL);
    Candidate *chosen = swift_choose(call, NULL);
    if (chosen)
        *result = swift_finish_call(call, chosen);
    return chosen != NULL;
}

/* Guesses the project's method of this name, if those that `offer` lets pass are all one type's. */
static bool try_guess(Call *call, bool is_static, MemberVisit *offer, const Type **result)
{
    call_withdraw(call);
    swift_visit_guesses(call->resolver, call->node->name, is_static, WANT_FUNCTION, offer, call);
    Candidate *chosen = call_choose(call);
    FOR_CANDIDATES (other, call)
        if (!chosen || other->method->owner != chosen->method->owner)
            return false;
    if (!chosen)
        return false;
    call->is_guess = true;
    const Type *type = swift_finish_call(call, chosen);
    *result = type && type->is_generic ? NULL : type;
    return true;
}

/* `owner` is the type that should have the method. Its own extensions have been weighed already. */
static bool try_inherited_guess(Call *call, const Symbol *owner, const Type **result)
{
    return owner && !owner->unit && !members_named(owner, call->node->name) &&
           try_guess(call, false, swift_offer_if_inheritable, result);
}

static const Type *call_undeclared(Call *call)
{
    Resolver *resolver = call->resolver;
    const Name name = call->node->name;
    const Symbol *own = resolver_own_type(resolver);
    const Symbol *library = resolver_likely_owner(own);
    const Type *result = NULL;

    if (g_ascii_isupper(*env_text(&resolver->env, name))) {
        const Type *type = unknown_type(resolver->env.linker, LANGUAGE_SWIFT, NO_NAME, name)->type;
        occurrences_add_type(resolver, type, call->node);
        return swift_construct(call, resolver_meta(resolver, type));
    }
    if (!(call->node->flags & CALL_HAS_RECEIVER) && try_inherited_guess(call, library, &result))
        return result;
    const bool is_c_function = strchr(env_text(&resolver->env, name) + 1, '_') != NULL;
    const bool is_inherited =
        !is_c_function && library && symbol_is_library(library) && (!symbol_is_interface(library) || library == own);
    swift_record_unknown(call, is_inherited ? library : NULL, name, !is_inherited);
    return call_complete(call, NULL);
}

static const Type *call_unqualified(Call *call)
{
    Resolver *resolver = call->resolver;
    const Type *result = NULL;

    for (uint32_t i = resolver->locals.count; i-- > 0;) { /* by index, since a trial may move the locals */
        const Local local = resolver->locals.items[i];
        if (local.name == call->node->name && !local.symbol && is_callable(call, local.type))
            return apply(call, local.type);
        if (local.name == call->node->name && local.symbol && try_local_functions(call, local.symbol, &result))
            return result;
        if (local.name)
            continue;
        const Type *type = swift_initial_receiver(resolver, &local);
        if (try_member(call, swift_implicit_receiver(resolver, &local), &result) ||
            (type && try_member(call, type, &result)))
            return result;
    }
    if (try_global(call, &result))
        return result;
    const Type *meta = swift_library_type_of_same_name(call);
    meta = meta ? meta : swift_type_named(resolver, call->node);
    return meta ? swift_construct(call, meta) : call_undeclared(call);
}

static const Type *call_on_unknown(Call *call)
{
    const Type *result = NULL;

    if (try_guess(call, call->node[1].kind == NODE_INFERRED, swift_offer, &result))
        return result;
    swift_record_unknown(call, NULL, call->node->name, false);
    return call_complete(call, NULL);
}

/* SwiftUI's View, if the bounds conform to it. Its methods are too many to declare, but each gives another view. */
static const Type *as_view(const Resolver *resolver, const Bounds *bounds)
{
    FOR_EACH (bound, bounds)
        FOR_EACH (ancestor, &tables_of((*bound)->symbol)->ancestors) {
            const Symbol *type = (*ancestor)->symbol;
            if (symbol_is_interface(type) && symbol_is_library(type) &&
                names_equal(resolver->env.linker->names, type->name, "View"))
                return type->type;
        }
    return NULL;
}

/* A module's name need not be its folder's. `Geometry.min(a, b)` is how one gets past a member that hides a global. */
static bool try_hidden_global(Call *call, const Type *receiver, const Type **result)
{
    Resolver *resolver = call->resolver;
    const Symbol *qualifier = type_is(receiver, TYPE_META) ? type_symbol(receiver->parts[0]) : NULL;

    if (!qualifier || qualifier->unit || call->node[1].kind != NODE_NAME ||
        !swift_has_member(resolver, swift_self(resolver), call->node->name))
        return false;
    call_withdraw(call);
    swift_visit_globals(resolver, call->node->name, WANT_FUNCTION, swift_offer, call);
    Candidate *chosen = call_choose(call);
    if (!chosen || symbol_is_library(chosen->method))
        return false;
    call->is_guess = true;
    *result = swift_finish_call(call, chosen);
    return true;
}

static const Type *call_missing(Call *call, const Type *receiver)
{
    Resolver *resolver = call->resolver;
    const bool is_type = type_is(receiver, TYPE_META);
    const Type *self = is_type ? receiver->parts[0] : receiver;
    const Bounds bounds = swift_bounds_of(resolver, self);
    const Symbol *owner = bounds.count ? resolver_likely_owner(bounds.items[0]->symbol) : NULL;
    const Type *result = NULL;

    if (is_type && owner && symbol_is_library(owner) && g_ascii_isupper(*env_text(&resolver->env, call->node->name)))
        return call_undeclared(call);
    if (!is_type && try_inherited_guess(call, owner, &result))
        return result;

    swift_record_unknown(call, owner, call->node->name, is_type && owner);
    call_complete(call, NULL);
    const Type *view = is_type ? NULL : as_view(resolver, &bounds);
    return view ? view : swift_missing_member(resolver, call->node, receiver);
}

static const Type *call_member(Call *call, const Type *receiver)
{
    Resolver *resolver = call->resolver;
    const bool is_type = type_is(receiver, TYPE_META);
    const Type *unwrapped = is_type ? resolver_meta(resolver, swift_unwrap(resolver, receiver->parts[0]))
                                    : swift_unwrap(resolver, receiver);
    const bool prefers_wrapped = swift_is(resolver, receiver, SWIFT_OPTIONAL) && receiver->flags & OPTIONAL_IMPLICIT;
    const Type *result = NULL;

    if (call->node->name == WORD_init && unwrapped) {
        const Type *named = call->node[1].kind == NODE_INFERRED ? unwrapped : receiver;
        return swift_construct(call, is_type ? named : resolver_meta(resolver, named));
    }
    if (type_is(receiver, TYPE_PACKAGE) && try_global(call, &result))
        return result;
    const Type *nested = swift_nested_type(resolver, receiver, call->node);
    if (nested)
        return swift_construct(call, nested);
    if (type_is(receiver, TYPE_PACKAGE))
        return call_undeclared(call);
    if (type_is(unwrapped, TYPE_TUPLE) && swift_read_element(resolver, unwrapped, call->node->name, &result))
        return apply(call, result);
    if (try_member(call, prefers_wrapped ? unwrapped : receiver, &result) ||
        (!type_equal(unwrapped, receiver) && try_member(call, prefers_wrapped ? receiver : unwrapped, &result)))
        return result;
    /* Parentheses end an optional chain, but leave no node. */
    if (resolver->postfix.is_optional && unwrapped &&
        try_member(call, swift_known(resolver, SWIFT_OPTIONAL, unwrapped), &result))
        return result;
    if (try_hidden_global(call, receiver, &result))
        return result;
    return unwrapped ? call_missing(call, unwrapped) : call_on_unknown(call);
}

/* In `[.a, .b].contains(x)` only the argument says whose members those are. */
static const Type *type_of_call_receiver(Resolver *resolver, const Node *call, const Type *expected)
{
    const Node *literal = call + 1;
    const Node *argument = node_child_at(call, 1);
    const bool is_searched = literal->kind == NODE_ARRAY && literal->size > 1 && swift_starts_inferred(literal + 1) &&
                             argument && node_is_expression(argument) &&
                             names_equal(resolver->env.linker->names, call->name, "contains");
    const Type *element = is_searched ? type_of_trial(resolver, argument, NULL) : NULL;

    return element ? type_of(resolver, literal, swift_known(resolver, SWIFT_ARRAY, element))
                   : swift_type_of_receiver(resolver, call, expected);
}

const Type *swift_type_of_call(Resolver *resolver, const Node *node, const Type *expected)
{
    const bool has_receiver = node->flags & CALL_HAS_RECEIVER;
    const Type *receiver =
        has_receiver ? swift_reduce(resolver, type_of_call_receiver(resolver, node, expected)) : NULL;

    if (swift_is_mistake(receiver))
        return receiver;
    Call call = call_begin(resolver, node, has_receiver ? node_next(node + 1) : node + 1, expected);
    swift_hand_out(resolver, receiver);
    swift_enter_receiver(resolver, receiver);

    const Type *result = has_receiver ? call_member(&call, receiver) : call_unqualified(&call);
    resolver->postfix.holders = NULL; /* a result is in no variable */
    return result;
}

const Type *swift_type_of_apply(Resolver *resolver, const Node *node, const Type *expected)
{
    const Type *callee = swift_type_of_receiver(resolver, node, expected);
    Call call = call_begin(resolver, node, node_next(node + 1), expected);

    return apply(&call, callee);
}

const Type *swift_type_of_subscript(Resolver *resolver, const Node *node, const Type *expected)
{
    const Type *receiver = swift_unwrap(resolver, swift_type_of_receiver(resolver, node, expected));
    const Node *first = node_next(node + 1);

    swift_enter_receiver(resolver, receiver);
    if (first < node_next(node) && first->kind == NODE_LABELED && first->name == WORD_keyPath) {
        const Type *parts[] = {receiver, NULL};
        return type_part(type_of(resolver, first,
                                 type_named(resolver->env.arena, resolver_known(resolver, SWIFT_KEY_PATH), parts, 2)),
                         1);
    }
    Call call = call_begin(resolver, node, first, expected);
    swift_visit_members(resolver, receiver, WORD_subscript, WANT_FUNCTION, swift_offer, &call);
    Candidate *chosen = swift_choose(&call, type_symbol(receiver));
    return chosen ? swift_finish_call(&call, chosen) : call_complete(&call, NULL);
}
