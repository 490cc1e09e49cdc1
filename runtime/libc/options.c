// getopt and its long forms, as glibc has them. Operands are passed over, and are moved behind the options that follow
// them, so that they are all together at `optind` in the end.
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *optarg;
int optind = 1;
int opterr = 1;
int optopt = '?';

/** What is left of a word of short options. */
static char *cluster;
/** The operands that have been passed over. */
static int operands_start = 1;
static int operands_end = 1;

typedef struct {
  int argc;
  char **argv;
  /** Without the leading `+` or `-`. */
  const char *letters;
  const struct option *options;
  int *index;
  int allows_one_dash;
  int is_verbose;
} Parser;

static int is_operand(const char *word) { return word[0] != '-' || !word[1]; }

/** Moves the options that have been read since the operands ahead of those. */
static void gather_operands(char **argv) {
  for (; operands_end < optind; operands_start++, operands_end++) {
    char *option = argv[operands_end];
    memmove(argv + operands_start + 1, argv + operands_start, (operands_end - operands_start) * sizeof *argv);
    argv[operands_start] = option;
  }
}

static int missing_value(const Parser *parser) { return parser->letters[0] == ':' ? ':' : '?'; }

static int is_same_option(const struct option *a, const struct option *b) {
  return a->has_arg == b->has_arg && a->flag == b->flag && a->val == b->val;
}

/** An exact match, or else the first that starts with the name. */
static const struct option *find_option(const Parser *parser, const char *name, size_t length, int *is_ambiguous) {
  const struct option *found = NULL;
  for (const struct option *option = parser->options; option->name; option++) {
    if (strncmp(option->name, name, length) != 0)
      continue;
    if (!option->name[length]) {
      *is_ambiguous = 0;
      return option;
    }
    if (!found)
      found = option;
    else if (parser->allows_one_dash || !is_same_option(found, option))
      *is_ambiguous = 1;
  }
  return found;
}

static void report_ambiguity(const Parser *parser, const char *dashes, const char *name, size_t length) {
  fprintf(stderr, "%s: option '%s%s' is ambiguous; possibilities:", parser->argv[0], dashes, name);
  for (const struct option *option = parser->options; option->name; option++) {
    if (strncmp(option->name, name, length) == 0)
      fprintf(stderr, " '%s%s'", dashes, option->name);
  }
  fputc('\n', stderr);
}

/** Gives -1 for a word with one dash that is to be read as short options after all. */
static int long_option(const Parser *parser, const char *dashes) {
  const char *program = parser->argv[0];
  char *name = parser->argv[optind] + strlen(dashes);
  size_t length = strcspn(name, "=");
  int is_ambiguous = 0;
  const struct option *found = find_option(parser, name, length, &is_ambiguous);
  if (!found && !dashes[1] && strchr(parser->letters, *name))
    return -1;
  optind++;
  if (!found || is_ambiguous) {
    if (parser->is_verbose && found)
      report_ambiguity(parser, dashes, name, length);
    else if (parser->is_verbose)
      fprintf(stderr, "%s: unrecognized option '%s%s'\n", program, dashes, name);
    optopt = 0;
    return '?';
  }
  if (name[length] && found->has_arg == no_argument) {
    if (parser->is_verbose)
      fprintf(stderr, "%s: option '%s%s' doesn't allow an argument\n", program, dashes, found->name);
    optopt = found->val;
    return '?';
  }
  if (name[length]) {
    optarg = name + length + 1;
  } else if (found->has_arg == required_argument) {
    if (optind == parser->argc) {
      if (parser->is_verbose)
        fprintf(stderr, "%s: option '%s%s' requires an argument\n", program, dashes, found->name);
      optopt = found->val;
      return missing_value(parser);
    }
    optarg = parser->argv[optind++];
  }
  if (parser->index)
    *parser->index = found - parser->options;
  if (!found->flag)
    return found->val;
  *found->flag = found->val;
  return 0;
}

static int short_option(const Parser *parser) {
  char letter = *cluster++;
  const char *rule = letter == ':' || letter == ';' ? NULL : strchr(parser->letters, letter);
  if (rule && rule[1] == ':' && *cluster) {
    optarg = cluster;
    cluster = "";
  }
  if (!*cluster)
    optind++;
  if (!rule) {
    if (parser->is_verbose)
      fprintf(stderr, "%s: invalid option -- '%c'\n", parser->argv[0], letter);
    optopt = letter;
    return '?';
  }
  if (optarg || rule[1] != ':' || rule[2] == ':')
    return letter;
  if (optind == parser->argc) {
    if (parser->is_verbose)
      fprintf(stderr, "%s: option requires an argument -- '%c'\n", parser->argv[0], letter);
    optopt = letter;
    return missing_value(parser);
  }
  optarg = parser->argv[optind++];
  return letter;
}

/** Moves `optind` to the next word that is to be read, and says whether there is one. */
static int find_word(const Parser *parser, int permutes) {
  if (operands_end > optind)
    operands_end = optind;
  if (operands_start > optind)
    operands_start = optind;
  gather_operands(parser->argv);
  while (permutes && optind < parser->argc && is_operand(parser->argv[optind]))
    operands_end = ++optind;
  if (optind < parser->argc && strcmp(parser->argv[optind], "--") != 0)
    return 1;
  if (optind < parser->argc) {
    optind++;
    gather_operands(parser->argv);
  }
  optind = operands_start;
  return 0;
}

static int next_option(int argc, char *const *argv, const char *letters, const struct option *options, int *index,
                       int allows_one_dash) {
  char order = *letters == '+' || *letters == '-' ? *letters++ : getenv("POSIXLY_CORRECT") ? '+' : 0;
  Parser parser = {argc, (char **)argv, letters, options, index, allows_one_dash, opterr && *letters != ':'};
  optarg = NULL;
  if (optind == 0) {
    optind = 1;
    cluster = NULL;
  }
  if (cluster && *cluster)
    return short_option(&parser);
  if (argc < 1 || !find_word(&parser, !order))
    return -1;
  char *word = argv[optind];
  if (is_operand(word)) {
    if (order == '+')
      return -1;
    optarg = argv[optind++];
    return 1;
  }
  if (options && word[1] == '-')
    return long_option(&parser, "--");
  if (allows_one_dash && (word[2] || !strchr(letters, word[1]))) {
    int result = long_option(&parser, "-");
    if (result != -1)
      return result;
  }
  cluster = word + 1;
  return short_option(&parser);
}

int getopt(int argc, char *const *argv, const char *letters) { return next_option(argc, argv, letters, NULL, NULL, 0); }

int getopt_long(int argc, char *const *argv, const char *letters, const struct option *options, int *index) {
  return next_option(argc, argv, letters, options, index, 0);
}

int getopt_long_only(int argc, char *const *argv, const char *letters, const struct option *options, int *index) {
  return next_option(argc, argv, letters, options, index, 1);
}
