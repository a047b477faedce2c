# This has not been run under Docker.
# See docs/deployment.md.

FROM python:3.13-slim AS build
RUN python -m venv /opt/dueling-club
WORKDIR /source
COPY requirements.txt .
RUN /opt/dueling-club/bin/pip install --no-cache-dir --requirement requirements.txt
COPY . .
RUN /opt/dueling-club/bin/pip install --no-cache-dir --no-deps . && /opt/dueling-club/bin/pip check

FROM python:3.13-slim
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data dueling-club \
    && install --directory --owner 10001 --group 10001 --mode 700 /data
COPY --from=build /opt/dueling-club /opt/dueling-club
ENV PATH=/opt/dueling-club/bin:$PATH DUELING_CLUB_DATA=/data PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s \
    CMD ["python", "-I", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); r = c.getresponse(); print(r.read().decode()); exit(r.status != 200)"]
ENTRYPOINT ["dueling-club"]
CMD ["serve", "--host", "0.0.0.0"]
