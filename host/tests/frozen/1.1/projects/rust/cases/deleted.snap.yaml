deleted:
- ConfigMap default/lock
events:
- message: the lock is gone
  reason: Unlocked
  type: Normal
outcome: done
