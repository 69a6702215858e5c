# What ./play and ./check share. Source it from the project's root. All of it prints to standard error.

say() { echo "labyrinth: $*" >&2; }

die() {
  say "$@"
  exit 1
}

has_node() {
  command -v npm >/dev/null && node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)' 2>/dev/null
}

# install_packages LIST...: installs whichever Debian packages are missing, and Node if need be.
install_packages() {
  local wanted missing sudo=()
  mapfile -t wanted < <(grep -hv -e '^#' -e '^$' "$@")
  has_node || wanted+=(nodejs npm)
  if ! command -v apt-get >/dev/null; then
    [[ -d build ]] || say "this is not Debian, so nothing is installed; the build needs: ${wanted[*]}"
    return 0
  fi
  mapfile -t missing < <(comm -23 <(printf '%s\n' "${wanted[@]}" | sort -u) \
    <(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p' | sort -u))

  if ((${#missing[@]})); then
    say "installing from Debian: ${missing[*]}"
    if ((EUID != 0)); then
      command -v sudo >/dev/null || die "there is no sudo; as root, run: apt-get install ${missing[*]}"
      sudo=(sudo)
    fi
    # One unreachable source fails the update, though the others may hold all that is wanted.
    "${sudo[@]}" apt-get -qq update >&2 || say "the package lists may be out of date"
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 \
      install --no-install-recommends "${missing[@]}" >&2 ||
      die "could not install them; as root, run: apt-get install ${missing[*]}"
  fi
  # An older Node may be hiding Debian's.
  has_node || PATH=/usr/bin:$PATH
  has_node || die "Node 18 or later is needed to build the page, with npm"
}

# install_node_modules page|all
install_node_modules() {
  local have=none
  [[ -f node_modules/.package-lock.json ]] && have=page
  [[ $have == page && -e node_modules/.bin/vitest ]] && have=all
  if [[ $have == "$1" || $have == all ]] && [[ ! package-lock.json -nt node_modules/.package-lock.json ]]; then
    return 0
  fi
  say "installing the npm packages of package-lock.json into node_modules"
  if [[ $1 == all || $have == all ]]; then npm ci --include=dev; else npm ci --omit=dev; fi >&2
}

# As many compilers as there are cores, but with 1.5 GB of memory for each.
parallel_jobs() {
  local kilobytes limit jobs
  kilobytes=$(sed -n 's/^MemAvailable: *\([0-9]*\).*/\1/p' /proc/meminfo)
  limit=$(cat /sys/fs/cgroup/memory.max 2>/dev/null || true)
  if [[ $limit =~ ^[0-9]+$ ]] && ((limit / 1024 < kilobytes)); then kilobytes=$((limit / 1024)); fi
  jobs=$((kilobytes / 1500000))
  echo $((jobs < 1 ? 1 : jobs < $(nproc) ? jobs : $(nproc)))
}

# configure PRESET [CMAKE_ARGUMENT...]: does nothing if that has been done and there are no arguments.
configure() {
  local folder=build/$1 fresh=()
  # A build folder that was moved or copied still points at its old sources.
  [[ $(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$folder/CMakeCache.txt" 2>/dev/null) -ef . ]] ||
    fresh=(--fresh)
  if (($# > 1 || ${#fresh[@]})) || [[ ! $folder/build.ninja -nt CMakePresets.json ]]; then
    cmake --preset "$@" "${fresh[@]}" >/dev/null
  fi
}

# build PRESET [TARGET...]
build() {
  ninja -C "build/$1" -j "${CMAKE_BUILD_PARALLEL_LEVEL:-$(parallel_jobs)}" "${@:2}" >&2
}
