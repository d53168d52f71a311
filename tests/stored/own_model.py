from langchain_openai import ChatOpenAI


def make():
    return ChatOpenAI(model="m")
