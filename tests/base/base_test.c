#include "base/arena.h"
#include "base/diagnostic.h"
#include "base/map.h"
#include "base/names.h"
#include "base/parallel.h"

#include <criterion/criterion.h>

enum {
    MANY = 50000
};

Test(names, fixed_spellings_have_their_constants)
{
    Names *names = names_new();
    cr_expect_eq(names_of(names, ""), NO_NAME);
    cr_expect_eq(names_of(names, "class"), WORD_class);
    cr_expect_eq(names_of(names, "NULL"), WORD_NULL);
    cr_expect_str_eq(names_text(names, SIGN_ARROW), "->");
    names_free(names);
}

typedef struct {
    NameCache *caches[2];
    Name found[2 * MANY];
} Race;

static void intern_one(void *context, size_t index, unsigned worker)
{
    Race *race = context;
    g_autofree char *text = g_strdup_printf("the_same_start_%zu_and_the_same_end", index / 2);
    race->found[index] = name_cache_intern(race->caches[worker], text, strlen(text));
}

Test(names, threads_agree)
{
    Names *names = names_new();
    g_autofree Race *race = g_new0(Race, 1);

    race->caches[0] = name_cache_new(names);
    race->caches[1] = name_cache_new(names);
    parallel_for(2, COUNT_OF(race->found), intern_one, race);
    size_t wrong = 0;
    for (size_t i = 2; i < COUNT_OF(race->found); i += 2)
        wrong += race->found[i] != race->found[i + 1] || race->found[i] == race->found[i - 1];
    cr_expect_eq(wrong, 0);
    cr_expect_str_eq(names_text(names, race->found[14]), "the_same_start_7_and_the_same_end");
    name_cache_free(race->caches[0]);
    name_cache_free(race->caches[1]);
    names_free(names);
}

Test(names, a_batch_gives_the_names_that_single_requests_do)
{
    Names *names = names_new();
    NameCache *cache = name_cache_new(names);
    static const char text[] = "class_and_a_name_that_is_longer_than_its_digest";
    NameRequest requests[NAME_BATCH_SIZE];

    for (uint32_t i = 0; i < NAME_BATCH_SIZE; i++)
        requests[i] = (NameRequest){text, i % (uint32_t)sizeof text};
    name_cache_intern_batch(cache, requests, NAME_BATCH_SIZE);
    for (uint32_t i = 0; i < NAME_BATCH_SIZE; i++)
        cr_expect_eq(requests[i].name, names_intern(names, text, requests[i].length));
    cr_expect_eq(requests[strlen("class")].name, WORD_class);
    name_cache_free(cache);
    names_free(names);
}

typedef struct {
    uint32_t turns[MANY];
    uint32_t count;
} Turns;

static void take_turn(void *context, size_t index, G_GNUC_UNUSED unsigned worker)
{
    Turns *turns = context;
    turns->turns[index] = ++turns->count;
}

static size_t weigh_last_most(G_GNUC_UNUSED const void *context, size_t index)
{
    return index == MANY - 1 ? MANY : index % 2;
}

Test(parallel, runs_each_task_once_and_the_heavy_one_early)
{
    g_autofree Turns *turns = g_new0(Turns, 1);
    size_t missed = 0;

    parallel_for_weighted(1, MANY, take_turn, weigh_last_most, turns);
    for (size_t i = 0; i < MANY; i++)
        missed += turns->turns[i] == 0;
    cr_expect_eq(missed, 0);
    cr_expect_eq(turns->count, MANY);
    cr_expect_lt(turns->turns[MANY - 1], turns->turns[0]);
}

Test(map, keeps_every_entry_as_it_grows)
{
    Arena arena = {0};
    char *values = arena_allocate(&arena, MANY);
    Map map = {0};
    size_t wrong = 0;

    for (uint32_t i = 0; i < MANY; i++)
        map_put(&map, map_pair(i, 1), values + i);
    for (uint32_t i = 0; i < MANY; i++)
        wrong += map_get(&map, map_pair(i, 1)) != values + i || map_get(&map, map_pair(i, 2)) != NULL;
    cr_expect_eq(wrong, 0);
    map_release(&map);
    arena_release(&arena);
}

Test(diagnostics, count_each_skipped_line_once)
{
    Diagnostics diagnostics = {0};

    diagnostics_add(&diagnostics, 9, 1, 1, "line 9");
    diagnostics_add(&diagnostics, 2, 1, 3, "lines 2 to 4");
    diagnostics_add(&diagnostics, 9, 5, 1, "line 9 again");
    diagnostics_add(&diagnostics, 3, 1, 1, "within them");
    diagnostics_add(&diagnostics, 4, 1, 2, "lines 4 and 5");
    diagnostics_add(&diagnostics, 7, 1, 0, "no loss");
    cr_expect_eq(diagnostics_count_skipped_lines(&diagnostics), 5);
    diagnostics_release(&diagnostics);
}
