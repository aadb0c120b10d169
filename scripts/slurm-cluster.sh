# shellcheck shell=bash
# A private one-node Slurm cluster for scripts/slurm-test. It has no authentication, so it runs in
# a network namespace of its own, which has loopback only and which no other user can reach.

cluster_daemons=()

# wait_until WHAT COMMAND...
wait_until() {
  local deadline=$((SECONDS + 60))
  until "${@:2}"; do
    if ((SECONDS > deadline)); then
      echo "gave up waiting for $1" >&2
      return 1
    fi
    sleep 0.05
  done
}

# The services that this brings are neither started nor left enabled for the next boot.
install_slurm() {
  local pair service missing=() services=() policy=/usr/sbin/policy-rc.d
  for pair in slurmctld:slurmctld slurmd:slurmd munged:munge sbatch:slurm-client ip:iproute2; do
    if command -v "${pair%:*}" >/dev/null; then continue; fi
    missing+=("${pair#*:}")
    if [[ ${pair%:*} == *d ]]; then services+=("${pair#*:}"); fi
  done
  ((${#missing[@]} > 0)) || return 0
  (
    if [[ ! -e $policy ]]; then
      trap 'rm -f "$policy"' EXIT
      printf '#!/bin/sh\nexit 101\n' >"$policy"
      chmod +x "$policy"
    fi
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
  )
  for service in "${services[@]}"; do update-rc.d "$service" disable; done
}

# isolate COMMAND... replaces this shell with the command, in new network and host name namespaces.
isolate() {
  # Slurm binds to what the host name resolves to, and resolves nothing while 127.0.0.1 is the only address.
  exec unshare --net --uts sh -ec '
    hostname localhost
    ip link set lo up
    ip address add 127.0.0.2/8 dev lo
    exec "$@"' sh "$@"
}

node_is_idle() { [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]; }
queue_is_empty() { [[ -z $(squeue --noheader) ]]; }

# start_cluster FOLDER, after isolate.
start_cluster() {
  local folder=$1
  if [[ $(ip -o link show up | cut -d: -f2) != ' lo' ]]; then
    echo "not starting Slurm: this network has more than loopback" >&2
    return 1
  fi
  mkdir -p "$folder"/{state,spool}
  export SLURM_CONF=$folder/slurm.conf
  echo CgroupPlugin=cgroup/v1 >"$folder/cgroup.conf"
  cat >"$SLURM_CONF" <<EOF
ClusterName=judgetest
SlurmctldHost=localhost(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
AuthType=auth/none
CredType=cred/none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_min_interval=0,sched_interval=1
SlurmdParameters=config_overrides
StateSaveLocation=$folder/state
SlurmdSpoolDir=$folder/spool
SlurmctldPidFile=$folder/slurmctld.pid
SlurmdPidFile=$folder/slurmd.pid
NodeName=node NodeHostname=localhost NodeAddr=127.0.0.1 CPUs=4
PartitionName=main Nodes=node Default=YES State=UP
EOF
  slurmctld -D >"$folder/slurmctld.log" 2>&1 &
  cluster_daemons+=($!)
  slurmd -D -N node >"$folder/slurmd.log" 2>&1 &
  cluster_daemons+=($!)
  wait_until "the node to come up" node_is_idle
}

stop_cluster() {
  ((${#cluster_daemons[@]} > 0)) || return 0
  # Jobs outlive slurmd, so they go first.
  if kill -0 "${cluster_daemons[0]}" 2>/dev/null && scancel --partition=main; then
    wait_until "the jobs to end" queue_is_empty || true
  fi
  kill "${cluster_daemons[@]}" 2>/dev/null || true
  wait "${cluster_daemons[@]}" || true
  cluster_daemons=()
}
