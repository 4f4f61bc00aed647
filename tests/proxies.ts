import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join, resolve } from 'node:path'

/** Debian puts nginx where only root's PATH looks. */
const ENV = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` }

export const HAS_CADDY = spawnSync('caddy', ['version']).status === 0
export const HAS_NGINX = spawnSync('nginx', ['-v'], { env: ENV }).status === 0

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address()
  await once(probe.close(), 'close')
  return port
}

/** A certificate for 127.0.0.1 that signs itself. */
export function certificateIn(folder) {
  const [key, cert] = [join(folder, 'privkey.pem'), join(folder, 'fullchain.pem')]
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1'
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'pipe' })
  return { path: cert, key: readFileSync(key), cert: readFileSync(cert) }
}

/** Returns the way to stop it. */
function run(program, args, folder, env = {}) {
  const child = spawn(program, args, { cwd: folder, env: { ...ENV, ...env }, stdio: 'ignore' })
  const closed = once(child, 'close')
  return () => (child.kill('SIGKILL'), closed)
}

/** The shipped configuration, kept to loopback, with a certificate from an authority that only the test trusts. */
export function startCaddy(folder, publicUrl, origins) {
  const { host, pathname } = new URL(publicUrl)
  const settings = [
    'admin off',
    'local_certs',
    'skip_install_trust',
    'auto_https disable_redirects',
    'default_bind 127.0.0.1',
  ]
  writeFileSync(join(folder, 'Caddyfile'), `{\n${settings.join('\n')}\n}\nimport "${resolve('infra/Caddyfile')}"\n`)
  return run('caddy', ['run'], folder, {
    XDG_DATA_HOME: folder,
    XDG_CONFIG_HOME: folder,
    LEYLINE_DOMAIN: host,
    LEYLINE_PATH: pathname.replace(/\/$/, ''),
    LEYLINE_SERVERS: origins.map((origin) => new URL(origin).host).join(' '),
  })
}

/** The shipped example, with only its addresses and its certificate changed. */
export function startNginx(folder, publicUrl, [origin]) {
  certificateIn(folder)
  const site = readFileSync('infra/nginx.conf', 'utf8')
    .replace('listen 443', `listen ${new URL(publicUrl).host}`)
    .replaceAll('/etc/letsencrypt/live/example.org', folder)
    .replace('http://127.0.0.1:8080', origin)
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`)
  const main = 'daemon off; master_process off; pid nginx.pid; error_log stderr; events {}'
  writeFileSync(join(folder, 'nginx.conf'), `${main}\nhttp { access_log off; ${temporary.join(' ')}\n${site}}`)
  return run('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], folder)
}
