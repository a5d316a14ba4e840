# docs/hosting.md says how to use this.
name: hedgerow

services:
  hedgerow:
    build: .
    env_file: .env
    environment:
      # Paths in .env are this machine's, and in the container only /data is kept.
      HEDGEROW_DATABASE: /data/hedgerow.db
      HEDGEROW_BACKUP_FOLDER: /data/backups
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    logging:
      driver: local

volumes:
  data:
