# From the repository's root: docker build --file deploy/Dockerfile .

FROM python:3.12-slim AS build
RUN python -m venv /opt/hangtime
COPY . /source
RUN /opt/hangtime/bin/pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]"

FROM python:3.12-slim
RUN useradd --uid 10001 --user-group hangtime && install -d -o hangtime -g hangtime /data
COPY --from=build /opt/hangtime /opt/hangtime
ENV PATH=/opt/hangtime/bin:$PATH HANGTIME_DATA_DIR=/data NUMBA_CACHE_DIR=/data/.compiled
USER 10001
WORKDIR /data
EXPOSE 8000
CMD ["hangtime", "serve", "--host", "0.0.0.0"]
