// Loaded into every measured server, to say what it has used. The server ends when the benchmark does.
process.on('message', () => {
  const { user, system } = process.cpuUsage()
  process.send({ cpuMs: (user + system) / 1000, megabytes: process.memoryUsage.rss() / 2 ** 20 })
})
process.on('disconnect', () => process.exit())
// A worker thread loads this too, and has no channel.
process.channel?.unref()
