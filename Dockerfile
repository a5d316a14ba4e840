FROM python:3.11-slim

COPY . /tmp/hedgerow
RUN pip install --no-cache-dir --constraint /tmp/hedgerow/constraints.txt /tmp/hedgerow \
    && rm -r /tmp/hedgerow \
    && useradd --system hedgerow \
    && install -d -o hedgerow /data

USER hedgerow
WORKDIR /data
# Mount a volume there. Railway refuses a Dockerfile that declares one.
ENV HEDGEROW_DATABASE=/data/hedgerow.db
HEALTHCHECK --interval=1m --timeout=30s --start-period=2m CMD ["hedgerow", "status"]
ENTRYPOINT ["hedgerow"]
CMD ["run"]
