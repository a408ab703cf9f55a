import os
import sys
from unittest import mock

import pytest
from pyspark.sql import SparkSession
from support import CORPORA_DIRECTORY, OPTION_SETS, load_case_rows, load_corpus_rows


@pytest.fixture(params=OPTION_SETS.values(), ids=OPTION_SETS.keys())
def options(request):
    return request.param


@pytest.fixture
def case_rows():
    return load_case_rows()


@pytest.fixture
def corpus_rows():
    if not CORPORA_DIRECTORY.is_dir():
        pytest.skip("../shared/corpora is missing")
    return load_corpus_rows()


@pytest.fixture(scope="session")
def spark_environment():
    """Environment variables for a cluster of two executor processes, bound to loopback."""
    settings = {
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.sql.shuffle.partitions": "2",
        "spark.scheduler.minRegisteredResourcesRatio": "1",
        "spark.scheduler.maxRegisteredResourcesWaitingTime": "300s",
        "spark.cores.max": "2",
        # The optimizing compiler costs more than it gains in a short run.
        "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1",
        "spark.executor.extraJavaOptions": "-XX:TieredStopAtLevel=1",
    }
    arguments = " ".join(f"--conf {key}={value}" for key, value in settings.items())
    return os.environ | {
        "SPARK_LOCAL_IP": "127.0.0.1",
        "SPARK_LOCAL_HOSTNAME": "localhost",
        "PYSPARK_PYTHON": sys.executable,
        "PYSPARK_SUBMIT_ARGS": f"--master local-cluster[2,1,1024] {arguments} pyspark-shell",
    }


@pytest.fixture(scope="session")
def spark_session(spark_environment):
    with (
        mock.patch.dict(os.environ, spark_environment),
        SparkSession.builder.getOrCreate() as session,
    ):
        yield session
