#include "cli/commands.h"

const Command COMMANDS[] = {
    {"callers", callers_command, 1, "SYMBOL", "who calls it", TAKES_BASE | TAKES_DEPTH},
    {"callees", callees_command, 1, "SYMBOL", "what it calls", TAKES_BASE | TAKES_DEPTH},
    {"supertypes", supertypes_command, 1, "SYMBOL", "what it extends or implements", TAKES_BASE | TAKES_DEPTH},
    {"subtypes", subtypes_command, 1, "SYMBOL", "what extends or implements it", TAKES_BASE | TAKES_DEPTH},
    {"path", path_command, 2, "FROM TO", "the shortest chain of calls between two symbols", TAKES_BASE},
    {"unused", unused_command, 0, "", "methods and types that nothing reaches", TAKES_BASE},
    {"why", why_command, 1, "SYMBOL", "why it is live, or kept by ProGuard", 0},
    {"cycles", cycles_command, 0, "", "cycles between types, folders or modules", TAKES_BASE | TAKES_LEVEL},
    {"diff", diff_command, 0, "--base REV|FOLDER", "how the structure has changed", TAKES_BASE},
    {"seeds", seeds_command, 0, "", "what ProGuard's rules keep", TAKES_BASE},
    {"usage", usage_command, 0, "", "what ProGuard's shrinking would remove", TAKES_BASE},
    {"rules", rules_command, 0, "", "how much each ProGuard rule keeps", TAKES_BASE},
    {0},
};

const Command DRAW_COMMAND = {.run = draw_command};
const Command STAGE_COMMAND = {.run = stage_command};
const Command MODEL_COMMAND = {.run = model_command};
const Command HELP_COMMAND = {.run = help_command};
const Command VERSION_COMMAND = {.run = version_command};

const Command *command_find(const char *name)
{
    for (const Command *command = COMMANDS; command->name; command++)
        if (strcmp(command->name, name) == 0)
            return command;
    return NULL;
}
