/* Choosing among overloads. A language's rules find the candidates by name and offer them; then come these steps:
 *
 *   call_begin     types, once, the arguments that need no context
 *   call_offer     keeps a candidate whose labels and arity fit
 *   call_choose    weighs the types, with trials of the other arguments only while there is still a choice
 *   call_complete  walks those other arguments against the chosen parameters, and gives the result's type */
#ifndef DRAFTER_GRAPH_RESOLVE_CALL_H
#define DRAFTER_GRAPH_RESOLVE_CALL_H
#include "graph/resolve/resolver.h"

typedef struct {
    const Node *node; /* NULL if there is only a type, as behind a method reference */
    const Type *type;
    Name label;
    bool is_trailing, is_deferred;
} Argument;

typedef struct Candidate {
    const Symbol *method;
    const Type *receiver; /* what it is a member of; NULL for a function */
    const Type *self;     /* Swift's Self: the receiver, unless that is the bound of a generic */
    Bindings bindings;
    uint8_t *parameter_of; /* by argument */
    uint32_t cost;
    uint32_t rank;     /* how far the lookup had to go: lower wins a tie */
    bool spreads;      /* its variadic parameter takes single values, not an array */
    bool is_uncertain; /* it fits only because some type is unknown */
    bool infers_owner; /* a constructor that also infers the missing arguments of its type */
    struct Candidate *next;
} Candidate;

typedef struct {
    Resolver *resolver;
    const Node *node;
    const Node *type_arguments; /* the first that is written, or NULL */
    const Type *expected;
    struct {
        Argument *items;
        uint32_t count;
    } arguments;
    Candidate *candidates, *last_candidate;
    bool has_deferred;
    bool has_imported; /* some candidate is declared in another language */
    bool is_guess;     /* set by call_choose when nothing decided between candidates */
} Call;

#define FOR_CANDIDATES(candidate, call) \
    for (Candidate *candidate = (call)->candidates; candidate; candidate = candidate->next)

/* Starts on the type arguments and arguments among the children of `node`, from `first` on. */
Call call_begin(Resolver *resolver, const Node *node, const Node *first, const Type *expected);

/* Starts on arguments of which only the types are known. */
Call call_begin_typed(Resolver *resolver, const Node *node, const Type *const *types, uint32_t count);

/* Returns the new candidate, or NULL if it cannot take these arguments. */
Candidate *call_offer(Call *call, const Symbol *method, const Type *receiver);

/* Forgets the candidates, so that those of another lookup can be offered. */
static inline void call_withdraw(Call *call)
{
    call->candidates = call->last_candidate = NULL;
}

/* The best candidate whose types fit, or NULL. It leaves the candidates as they were offered. */
Candidate *call_choose(Call *call);

/* The same, but where the call must be to one of the candidates: a lone one is taken unweighed. */
Candidate *call_choose_surely(Call *call);

/* Every call must end with this, once. `chosen` may be NULL. */
const Type *call_complete(Call *call, Candidate *chosen);

/* The declared type of the parameter that takes an argument. */
const Type *call_parameter(const Call *call, const Candidate *candidate, uint32_t argument);

/* The type that a deferred argument would have for this candidate, by trial. */
const Type *call_probe(const Call *call, const Candidate *candidate, uint32_t argument);

#endif
