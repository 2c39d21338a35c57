# What runs a task again and again, and what ends that.
types:
  java.util.concurrent.ScheduledThreadPoolExecutor: {extends: [java.util.concurrent.ScheduledExecutorService]}
  java.util.concurrent.Executors: {returns: {"{newScheduledThreadPool,newSingleThreadScheduledExecutor}": java.util.concurrent.ScheduledExecutorService}}
  org.springframework.scheduling.concurrent.{ThreadPoolTaskScheduler,ConcurrentTaskScheduler}:
    extends: [org.springframework.scheduling.TaskScheduler]

models:
  scheduled:
    - "@{org.springframework.scheduling.annotation,io.micronaut.scheduling.annotation,io.quarkus.scheduler}.Scheduled"
    - "@{javax,jakarta}.ejb.Schedule"
    - "@com.xxl.job.core.handler.annotation.XxlJob"
    - "org.quartz.Job#execute"
  schedules:
    - match:
        - "java.util.concurrent.ScheduledExecutorService#{scheduleAtFixedRate,scheduleWithFixedDelay}"
        - "java.util.Timer#{schedule,scheduleAtFixedRate}(*, *, *)"
      task: 0
      ends-on-failure: true
    - {match: "org.springframework.scheduling.TaskScheduler#{scheduleAtFixedRate,scheduleWithFixedDelay}", task: 0}
  stops-task:
    - "java.util.concurrent.Future#cancel"
    - "java.util.concurrent.ExecutorService#{shutdown,shutdownNow,close}"
    - "java.util.{Timer,TimerTask}#cancel"
    - "java.lang.Thread#interrupt"
    - "java.lang.System#exit"
