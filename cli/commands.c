#include "cli/commands.h"

const Command COMMANDS[] = {
    {"callers", callers_command, 1, "SYMBOL", "who calls it"},
    {"callees", callees_command, 1, "SYMBOL", "what it calls"},
    {"supertypes", supertypes_command, 1, "SYMBOL", "what it extends or implements"},
    {"subtypes", subtypes_command, 1, "SYMBOL", "what extends or implements it"},
    {"path", path_command, 2, "FROM TO", "the shortest chain of calls between two symbols"},
    {"unused", unused_command, 0, "", "methods and types that nothing reaches"},
    {"why", why_command, 1, "SYMBOL", "why it is live, or kept by ProGuard"},
    {"cycles", cycles_command, 0, "", "cycles between types, folders or modules"},
    {"diff", diff_command, 0, "--base REV|FOLDER", "how the structure has changed"},
    {"seeds", seeds_command, 0, "", "what ProGuard's rules keep"},
    {"usage", usage_command, 0, "", "what ProGuard's shrinking would remove"},
    {"rules", rules_command, 0, "", "how much each ProGuard rule keeps"},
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
