"""What any long-running program needs: locks, tasks, worker processes. It knows no table."""
