#include "base/arena.h"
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
