// Options. They end at the first argument that is not one, as POSIX has it.

char *optarg;
int optind = 1, opterr = 1, optopt;

static int long_option(int argc, char *const *argv, const struct option *options, int *index) {
  char *name = argv[optind++] + 2;
  size_t length = strcspn(name, "=");
  const struct option *found = NULL;
  for (const struct option *option = options; option->name; option++)
    if (strncmp(option->name, name, length) == 0 && (!found || !option->name[length])) found = option;
  if (name[length]) optarg = name + length + 1;
  else if (found && found->has_arg == required_argument && optind < argc) optarg = argv[optind++];
  if (!found || found->has_arg == (optarg ? no_argument : required_argument)) {
    if (opterr) fprintf(stderr, "%s: invalid option '--%s'\n", argv[0], name);
    return '?';
  }
  if (index) *index = found - options;
  return found->flag ? (*found->flag = found->val, 0) : found->val;
}

int getopt_long(int argc, char *const *argv, const char *letters, const struct option *options, int *index) {
  static char *rest = "";
  optarg = NULL;
  if (!*rest) {
    char *word = optind < argc ? argv[optind] : "";
    if (word[0] != '-' || !word[1]) return -1;
    if (word[1] == '-' && !word[2]) return optind++, -1;
    if (word[1] == '-' && options) return long_option(argc, argv, options, index);
    rest = word + 1;
  }
  optopt = *rest++;
  const char *rule = optopt == ':' ? NULL : strchr(letters, optopt);
  int takes_value = rule && rule[1] == ':', needs_value = takes_value && rule[2] != ':';
  if (takes_value && *rest) optarg = rest, rest = "";
  if (!*rest) optind++;
  if (needs_value && !optarg && optind < argc) optarg = argv[optind++];
  if (rule && (optarg || !needs_value)) return optopt;
  if (opterr && *letters != ':') fprintf(stderr, "%s: %s -- '%c'\n", argv[0], rule ? "option requires an argument" : "invalid option", optopt);
  return rule && *letters == ':' ? ':' : '?';
}

int getopt(int argc, char *const *argv, const char *letters) { return getopt_long(argc, argv, letters, NULL, NULL); }
