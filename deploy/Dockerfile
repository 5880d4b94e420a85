# From the repository's root: docker build -f deploy/Dockerfile -t igroteka .
FROM python:3.11-slim AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src
COPY requirements.txt .
RUN python -m venv /opt/igroteka && /opt/igroteka/bin/pip install -r requirements.txt
COPY pyproject.toml README.md igroteka.py ./
COPY bot bot
COPY engine engine
RUN /opt/igroteka/bin/pip install --no-deps .

FROM python:3.11-slim
# Without REDIS_URL the bot starts this Redis itself, and keeps its files in the volume.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends redis-server \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --create-home igroteka \
    && install -d -m 700 -o igroteka -g igroteka /data
VOLUME /data
COPY --from=build /opt/igroteka /opt/igroteka
ENV PATH=/opt/igroteka/bin:$PATH HOST=0.0.0.0 PORT=8080 DATA_DIR=/data
USER 10001
# So that a relative DATA_DIR is in the volume too.
WORKDIR /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
    CMD python -c "from urllib.request import urlopen; urlopen('http://127.0.0.1:$PORT/healthz')"
CMD ["igroteka", "serve"]
