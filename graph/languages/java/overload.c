/* Which overload a Java call means, and what its generics are.                                   JLS 15.12.2, 18 */
#include "graph/languages/java/java.h"
#include "graph/link/hierarchy.h"

/* The three phases, as costs. A class that only might fit ranks after one that does. */
enum {
    COST_UNCERTAIN = 1,
    COST_BOXING = 2,
    COST_VARIADIC = 4
};

/* A parameter of Kotlin's. A function that suspends takes its continuation too, and may return anything. */
static const Type *function_of_kotlin(Resolver *resolver, const Type *function)
{
    const Type *parts[TYPE_MAX_PARTS] = {0};

    if (!(function->flags & FUNCTION_ASYNC) || function->count >= TYPE_MAX_PARTS)
        return function;
    for (uint32_t i = 0; i + 1 < function->count; i++)
        parts[i] = function->parts[i];
    return type_list(resolver->env.arena, TYPE_FUNCTION, parts, function->count + 1U);
}

const Type *java_function_of(Resolver *resolver, const Type *type)
{
    const Classes classes = java_classes_of(resolver, type_is(type, TYPE_VARIABLE) ? NULL : type);
    const Type *parts[TYPE_MAX_PARTS];

    if (type_is(type, TYPE_FUNCTION))
        return function_of_kotlin(resolver, type);
    FOR_EACH (class, &classes) {
        const Symbol *method = tables_of((*class)->symbol)->functional;
        if (!method || method->parameter_count >= TYPE_MAX_PARTS)
            continue;
        const Bindings bindings =
            bindings_of(&resolver->env, substitute_view(&resolver->env, *class, method->owner), 0);
        for (uint32_t i = 0; i <= method->parameter_count; i++) {
            const Type *declared = i < method->parameter_count ? method->parameters[i].type : method->type;
            if (i < method->parameter_count && method->parameters[i].flags & PARAMETER_VARIADIC)
                declared = type_wrap(resolver->env.arena, TYPE_ARRAY, NO_NAME, declared);
            parts[i] = java_stored_type(resolver, substitute(&resolver->env, declared, &bindings));
        }
        return type_list(resolver->env.arena, TYPE_FUNCTION, parts, method->parameter_count + 1U);
    }
    return NULL;
}

/* A call that takes a lambda may be generic, and then the lambda's parameters can depend on the call's target. */
bool java_needs_context(const Node *argument)
{
    if (argument->kind == NODE_LAMBDA || argument->kind == NODE_METHOD_REFERENCE)
        return true;
    if (argument->kind != NODE_CALL && argument->kind != NODE_NEW && argument->kind != NODE_CONDITIONAL)
        return false;
    const bool skips_first =
        argument->kind == NODE_CONDITIONAL || (argument->kind == NODE_CALL && argument->flags & CALL_HAS_RECEIVER);
    FOR_CHILDREN (child, argument)
        if (!(skips_first && child == argument + 1) && java_needs_context(child))
            return true;
    return false;
}

static bool is_variadic(const Symbol *method)
{
    return method->parameter_count > 0 && method->parameters[method->parameter_count - 1].flags & PARAMETER_VARIADIC;
}

bool java_arrange(const Call *call, Candidate *candidate)
{
    const uint32_t wanted = candidate->method->parameter_count;

    if (call->arguments.count != wanted && !(is_variadic(candidate->method) && call->arguments.count + 1 >= wanted))
        return false;
    for (uint32_t i = 0; i < call->arguments.count; i++)
        candidate->parameter_of[i] = (uint8_t)MIN(i, wanted - 1);
    candidate->spreads = is_variadic(candidate->method);
    return true;
}

/* The parameter's type with the receiver's arguments put in, and the method's own generics left to stand for their
 * bounds. */
static const Type *target_of(const Call *call, const Candidate *candidate, const Type *declared)
{
    const Type *target = declared;

    if (type_is(declared, TYPE_ARRAY) && declared->is_generic)
        return type_wrap(call->resolver->env.arena, TYPE_ARRAY, NO_NAME,
                         target_of(call, candidate, declared->parts[0]));
    if (type_is(declared, TYPE_VARIABLE)) {
        const Binding *binding = bindings_find(&candidate->bindings, declared->symbol);
        target = binding && !binding->is_open && binding->type ? binding->type : declared;
    }
    return target;
}

static bool returns_value(const Node *block)
{
    for (const Node *node = block; node < node_next(block);) {
        if (node->kind == NODE_RETURN && node->size > 1)
            return true;
        node = node->kind == NODE_LAMBDA || node->kind == NODE_TYPE ? node_next(node) : node + 1;
    }
    return false;
}

static bool is_statement_expression(const Node *node)
{
    return node->kind == NODE_CALL || node->kind == NODE_NEW || node->kind == NODE_ASSIGN ||
           (node->kind == NODE_UNARY && (node->name == SIGN_INCREMENT || node->name == SIGN_DECREMENT));
}

/* JLS 15.12.2.1 */
static bool lambda_has_shape(const Node *lambda, const Type *function)
{
    const Node *body = node_last_child(lambda);
    const bool is_void = type_is_primitive(type_result(function), WORD_void);

    if (!body || node_count_children(lambda, NODE_PARAMETER) + 1 != function->count)
        return false;
    if (body->kind != NODE_BLOCK)
        return !is_void || is_statement_expression(body);
    if (returns_value(body))
        return !is_void;
    const Node *last = node_last_child(body);
    return is_void || (last && (last->kind == NODE_THROW || last->kind == NODE_LOOP));
}

static Conversion functional_conversion(Call *call, const Candidate *candidate, uint32_t index, const Type *target,
                                        bool is_thorough)
{
    const Node *node = call->arguments.items[index].node;
    const Type *function = java_function_of(call->resolver, target);

    if (!function)
        return !target || (type_symbol(target) && tables_of(target->symbol)->has_unknown_ancestor)
                   ? CONVERSION_UNCERTAIN
                   : CONVERSION_NONE;
    if (node->kind == NODE_LAMBDA && !lambda_has_shape(node, function))
        return CONVERSION_NONE;
    if (!is_thorough)
        return CONVERSION_STRICT;
    const Type *actual = call_probe(call, candidate, index);
    if (type_is_primitive(actual, WORD_void)) /* a reference to no method that takes these parameters */
        return CONVERSION_NONE;
    if (!type_result(actual) || type_is_primitive(type_result(function), WORD_void))
        return CONVERSION_STRICT;
    const Conversion conversion = java_conversion(call->resolver, type_result(actual), type_result(function));
    return conversion == CONVERSION_BOXING ? CONVERSION_UNCERTAIN : conversion;
}

static Conversion argument_conversion(Call *call, const Candidate *candidate, uint32_t index, bool is_thorough)
{
    const Argument *argument = &call->arguments.items[index];
    const Type *target = target_of(call, candidate, call_parameter(call, candidate, index));

    if (!argument->is_deferred)
        return java_conversion(call->resolver, argument->type, target);
    if (argument->node->kind == NODE_LAMBDA || argument->node->kind == NODE_METHOD_REFERENCE)
        return functional_conversion(call, candidate, index, target, is_thorough);
    const Type *actual = is_thorough ? call_probe(call, candidate, index) : NULL;
    if (type_is(actual, TYPE_FUNCTION))
        return java_function_of(call->resolver, target) ? CONVERSION_STRICT : CONVERSION_NONE;
    return is_thorough ? java_conversion(call->resolver, actual, target) : CONVERSION_STRICT;
}

static bool passes_array(Call *call, Candidate *candidate, bool is_thorough)
{
    const uint32_t count = call->arguments.count;

    if (count != candidate->method->parameter_count)
        return false;
    const Argument *last = &call->arguments.items[count - 1];
    candidate->spreads = false;
    return (last->type || (last->is_deferred && is_thorough)) &&
           argument_conversion(call, candidate, count - 1, is_thorough) == CONVERSION_STRICT;
}

bool java_applicable(Call *call, Candidate *candidate, bool is_thorough)
{
    if (is_variadic(candidate->method))
        candidate->spreads = !passes_array(call, candidate, is_thorough);
    for (uint32_t i = 0; is_thorough && i < call->arguments.count; i++)
        java_infer(call->resolver, call->arguments.items[i].type, call_parameter(call, candidate, i),
                   &candidate->bindings, false);
    for (uint32_t i = 0; i < call->arguments.count; i++) {
        const Conversion conversion = argument_conversion(call, candidate, i, is_thorough);
        if (conversion == CONVERSION_NONE)
            return false;
        candidate->is_uncertain |= conversion == CONVERSION_UNCERTAIN && !call->arguments.items[i].is_deferred;
        if (conversion == CONVERSION_BOXING)
            candidate->cost |= COST_BOXING;
        else if (conversion == CONVERSION_UNCERTAIN)
            candidate->cost |= COST_UNCERTAIN;
    }
    if (candidate->spreads)
        candidate->cost = (candidate->cost & COST_UNCERTAIN) | COST_VARIADIC;
    return true;
}

static bool is_subtype(Resolver *resolver, const Type *type, const Type *other)
{
    return !type || !other || java_conversion(resolver, type, other) == CONVERSION_STRICT;
}

/* Between unrelated functional interfaces, their results decide.                                    JLS 15.12.2.5 */
static bool has_better_result(Resolver *resolver, const Type *type, const Type *other)
{
    const Type *mine = type_result(java_function_of(resolver, type));
    const Type *theirs = type_result(java_function_of(resolver, other));

    return mine && theirs && !is_subtype(resolver, other, type) &&
           (type_is_primitive(theirs, WORD_void) || is_subtype(resolver, mine, theirs));
}

bool java_more_specific(const Call *call, const Candidate *candidate, const Candidate *other)
{
    Resolver *resolver = call->resolver;

    for (uint32_t i = 0; i < call->arguments.count; i++) {
        const Type *mine = target_of(call, candidate, call_parameter(call, candidate, i));
        const Type *theirs = target_of(call, other, call_parameter(call, other, i));
        if (!is_subtype(resolver, mine, theirs) &&
            !(call->arguments.items[i].is_deferred && has_better_result(resolver, mine, theirs)))
            return false;
    }
    if (!candidate->spreads || !other->spreads)
        return true;
    return is_subtype(resolver, candidate->method->parameters[candidate->method->parameter_count - 1].type,
                      other->method->parameters[other->method->parameter_count - 1].type);
}

/* As opposed to a type or a package that is only named. */
static bool is_value_type(const Type *type)
{
    return type->kind != TYPE_META && type->kind != TYPE_PACKAGE && type->kind != TYPE_LITERAL;
}

static void infer_variable(Resolver *resolver, const Type *actual, Binding *binding, bool is_weak)
{
    if (!binding || !binding->is_open || (is_weak && binding->type) || actual->kind == TYPE_FUNCTION ||
        !is_value_type(actual) || type_is_primitive(actual, WORD_null) || type_is_primitive(actual, WORD_void))
        return;
    actual = java_box(resolver, actual);
    binding->type = binding->is_weak ? actual : java_merge(resolver, binding->type, actual);
    binding->is_weak = is_weak;
}

static void infer_parts(Resolver *resolver, const Type *actual, const Type *declared, Bindings *bindings, bool is_weak)
{
    for (uint32_t i = 0; actual && declared && i < declared->count; i++) {
        const bool is_raw = i >= actual->count && actual->kind == TYPE_NAMED;
        java_infer(resolver, is_raw ? resolver_known_type(resolver, JAVA_OBJECT) : type_part(actual, i),
                   declared->parts[i], bindings, is_weak || is_raw);
    }
}

static void infer_function(Resolver *resolver, const Type *actual, const Type *declared, Bindings *bindings)
{
    const Type *function = java_function_of(resolver, declared);

    for (uint32_t i = 0; function && function->count == actual->count && i < function->count; i++)
        java_infer(resolver, actual->parts[i], function->parts[i], bindings, i + 1 < function->count);
}

void java_infer(Resolver *resolver, const Type *actual, const Type *declared, Bindings *bindings, bool is_weak)
{
    if (!actual || !declared || !declared->is_generic)
        return;
    is_weak |= actual->kind == TYPE_WILDCARD && actual->count == 0;
    actual = java_stored_type(resolver, actual);
    if (!actual)
        return;
    if (declared->kind == TYPE_VARIABLE) {
        infer_variable(resolver, actual, bindings_find(bindings, declared->symbol), is_weak);
    } else if (declared->kind == TYPE_WILDCARD) {
        java_infer(resolver, actual, declared->parts[0], bindings, is_weak || declared->flags & WILDCARD_SUPER);
    } else if (actual->kind == TYPE_FUNCTION) {
        infer_function(resolver, actual, declared, bindings);
    } else if (declared->kind == TYPE_ARRAY) {
        infer_parts(resolver, actual->kind == TYPE_ARRAY ? actual : NULL, declared, bindings, is_weak);
    } else if (declared->kind == TYPE_NAMED) {
        /* An argument is a subtype of its parameter, but a result is a subtype of what is expected. */
        const Type *view = java_view(resolver, actual, declared->symbol);
        infer_parts(resolver, view ? view : actual,
                    view ? declared : substitute_view(&resolver->env, declared, type_symbol(actual)), bindings,
                    is_weak);
    }
}
