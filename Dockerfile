# gankai's bot server. docs/deployment.md says how to run it.
FROM python:3.11-bookworm AS build
WORKDIR /source
COPY LICENSE README.md pyproject.toml setup.py ./
COPY tools/compiling tools/compiling
COPY src src
# With no working compiler the install would succeed, uncompiled and many times slower.
RUN python -m venv /opt/gankai \
    && /opt/gankai/bin/pip install --no-cache-dir . \
    && /opt/gankai/bin/python -I -c "from gankai.compiled import is_compiled; assert is_compiled()"

FROM python:3.11-slim-bookworm
COPY --from=build /opt/gankai /opt/gankai
RUN useradd --uid 10001 --create-home gankai
USER 10001
WORKDIR /home/gankai
ENV PATH=/opt/gankai/bin:$PATH
EXPOSE 8643
# Arguments to `docker run` are added, and override these. It does not start without a token.
ENTRYPOINT ["gankai", "serve", "--host", "0.0.0.0", "--workers", "0"]
