#!/bin/sh
# Runs tests/cli/parallel.sh through an sshd of its own, which listens on loopback and admits one key
# made for the occasion.
set -eu
directory=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$directory"' EXIT
trap 'exit 2' INT TERM

ssh-keygen -q -t ed25519 -N '' -f "$directory/host"
ssh-keygen -q -t ed25519 -N '' -f "$directory/user"
echo "cluster $(cat "$directory/host.pub")" >"$directory/known"
[ "$(id -u)" != 0 ] || mkdir -p /run/sshd

# Jobs get a home of their own, away from the user's files and start-up scripts.
# Fails if the port is taken, so that no client ever talks to someone else's server.
start_server() {
    /usr/sbin/sshd -D -f /dev/null -E "$directory/log" -h "$directory/host" -o "ListenAddress 127.0.0.1:$1" \
        -o "PidFile $directory/pid" -o "AuthorizedKeysFile $directory/user.pub" -o 'StrictModes no' \
        -o 'AuthenticationMethods publickey' \
        -o "SetEnv HOME=$directory PATH=$PATH TESUJI_SHARE=$TESUJI_SHARE" \
        -o "ForceCommand cd && eval \"\$SSH_ORIGINAL_COMMAND\"" &
    server=$!
    until [ -s "$directory/pid" ]; do
        kill -0 "$server" 2>/dev/null || { server= && return 1; }
        sleep 0.1
    done
}

port=22200
until start_server $port; do
    [ $((port += 1)) -lt 22220 ] || { cat "$directory/log" >&2 && exit 2; }
done

cat >"$directory/config" <<END
Host *
    HostName 127.0.0.1
    Port $port
    HostKeyAlias cluster
    UserKnownHostsFile $directory/known
    IdentityFile $directory/user
    IdentitiesOnly yes
    BatchMode yes
    ControlMaster auto
    ControlPath $directory/%n
    ControlPersist 2
END

LOGINS=2/node1,2/node2 SHARDS=700 PARALLEL_SSH="ssh -F $directory/config" sh tests/run.sh tests/cli/parallel.sh
logins=$(grep -c 'Accepted publickey' "$directory/log")
echo "$logins logins through the test's own sshd"
