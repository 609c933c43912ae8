AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Hinterland, timelines in which the whole country is heard.

Parameters:
  PublicRead:
    Type: String
    AllowedValues: ["false", "true"]
    Default: "false"
    Description: Let anyone read timelines and reports, which give the regions of named people.
  Memory:
    Type: Number
    Default: 3008
    MinValue: 1024
    MaxValue: 10240
    Description: MB for each stage that builds an event. A new account may be capped at 3008.
  ParallelFiles:
    Type: Number
    Default: 4
    MinValue: 2
    MaxValue: 1000
    Description: How many dumps are parsed at once. A new account may be capped at 10 running functions in all.
  RequestsPerSecond:
    Type: Number
    Default: 20
    MinValue: 1
    Description: The API's throttle.
  LogDays:
    Type: Number
    Default: 30
    AllowedValues: [1, 7, 14, 30, 90, 180, 365]
    Description: How long logs are kept.
  AlarmEmail:
    Type: String
    Default: none
    AllowedPattern: none|.+@.+
    Description: The address to tell when work has failed for good, or none.

Conditions:
  IsPublic: !Equals [!Ref PublicRead, "true"]
  HasEmail: !Not [!Equals [!Ref AlarmEmail, none]]

Globals:
  Function:
    Runtime: java25
    MemorySize: !Ref Memory
    Timeout: 900
    # Stages loop back on purpose: geolocate asks ingest for a missing shard, and an overtaken stage asks for a new
    # build. Under steady uploads Lambda would cut such a chain at about 16 rounds, and lose the last change.
    RecursiveLoop: Allow
    Environment:
      Variables:
        # Lambda would otherwise stop at the quick compiler, which suits short requests only.
        JAVA_TOOL_OPTIONS: >-
          -XX:+TieredCompilation -XX:TieredStopAtLevel=4 -Dhttp.maxConnections=16 --enable-native-access=ALL-UNNAMED
        UPLOADS_BUCKET: !Sub hinterland-uploads-${Suffix.Value}
        WORK_BUCKET: !Sub hinterland-work-${Suffix.Value}
        TABLE: !Ref Table
        INGEST_QUEUE: !Ref IngestQueue
        BUILD_QUEUE: !Ref BuildQueue
        SWEEP_QUEUE: !Ref SweepQueue
        AWS_ENDPOINT_URL: !Ref AWS::NoValue # sam local sets only variables that are declared

Resources:
  # ---- Storage

  # A bucket depends on what it notifies, so those cannot refer to it and must be able to spell its name. A stack's
  # name may be too long or have capitals, and would clash with the buckets that a deleted stack left. Its id will do.
  Suffix:
    Type: AWS::SSM::Parameter
    Properties:
      Description: The end of the names of this Hinterland stack's buckets.
      Type: String
      Value: !Select [2, !Split [/, !Ref AWS::StackId]]

  UploadsBucket:
    Type: AWS::S3::Bucket
    DependsOn: NotificationsPolicy
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BucketName: !Sub hinterland-uploads-${Suffix.Value}
      BucketEncryption:
        ServerSideEncryptionConfiguration: [ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}]
      PublicAccessBlockConfiguration:
        {BlockPublicAcls: true, BlockPublicPolicy: true, IgnorePublicAcls: true, RestrictPublicBuckets: true}
      LifecycleConfiguration:
        Rules: [{Status: Enabled, AbortIncompleteMultipartUpload: {DaysAfterInitiation: 1}}]
      NotificationConfiguration:
        QueueConfigurations:
          - Event: s3:ObjectCreated:*
            Queue: !GetAtt IngestQueue.Arn
            Filter: {S3Key: {Rules: [{Name: prefix, Value: uploads/}]}}
          - Event: s3:ObjectRemoved:*
            Queue: !GetAtt IngestQueue.Arn
            Filter: {S3Key: {Rules: [{Name: prefix, Value: uploads/}]}}
          - Event: s3:ObjectCreated:*
            Queue: !GetAtt LabelsQueue.Arn
            Filter: {S3Key: {Rules: [{Name: prefix, Value: labels/}]}}
          - Event: s3:ObjectRemoved:*
            Queue: !GetAtt LabelsQueue.Arn
            Filter: {S3Key: {Rules: [{Name: prefix, Value: labels/}]}}

  UploadsPolicy:
    Type: AWS::S3::BucketPolicy
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      Bucket: !Ref UploadsBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt UploadsBucket.Arn, !Sub "${UploadsBucket.Arn}/*"]
            Condition: {Bool: {aws:SecureTransport: "false"}}

  # CloudFormation cannot delete a bucket that holds objects, so this one stays too.
  WorkBucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BucketName: !Sub hinterland-work-${Suffix.Value}
      BucketEncryption:
        ServerSideEncryptionConfiguration: [ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}]
      PublicAccessBlockConfiguration:
        {BlockPublicAcls: true, BlockPublicPolicy: true, IgnorePublicAcls: true, RestrictPublicBuckets: true}
      LifecycleConfiguration:
        Rules: [{Status: Enabled, AbortIncompleteMultipartUpload: {DaysAfterInitiation: 1}}]

  WorkPolicy:
    Type: AWS::S3::BucketPolicy
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      Bucket: !Ref WorkBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt WorkBucket.Arn, !Sub "${WorkBucket.Arn}/*"]
            Condition: {Bool: {aws:SecureTransport: "false"}}

  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}

  # ---- Queues. Every stage gets three attempts, and DynamoTable.PATIENCE is the time that they can take.

  IngestQueue:
    Type: AWS::SQS::Queue
    Properties:
      VisibilityTimeout: 960
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadLetterQueue.Arn, maxReceiveCount: 3}

  LabelsQueue:
    Type: AWS::SQS::Queue
    Properties:
      VisibilityTimeout: 960
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadLetterQueue.Arn, maxReceiveCount: 3}

  BuildQueue:
    Type: AWS::SQS::Queue
    Properties:
      VisibilityTimeout: 960
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadLetterQueue.Arn, maxReceiveCount: 3}

  SweepQueue:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds: 300 # lets readers leave the build that was live
      VisibilityTimeout: 960
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadLetterQueue.Arn, maxReceiveCount: 3}

  DeadLetterQueue:
    Type: AWS::SQS::Queue
    Properties:
      MessageRetentionPeriod: 1209600

  NotificationsPolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref IngestQueue, !Ref LabelsQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: s3.amazonaws.com}
            Action: sqs:SendMessage
            Resource: !GetAtt IngestQueue.Arn
            Condition:
              ArnLike: {aws:SourceArn: !Sub "arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}"}
              StringEquals: {aws:SourceAccount: !Ref AWS::AccountId}
          - Effect: Allow
            Principal: {Service: s3.amazonaws.com}
            Action: sqs:SendMessage
            Resource: !GetAtt LabelsQueue.Arn
            Condition:
              ArnLike: {aws:SourceArn: !Sub "arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}"}
              StringEquals: {aws:SourceAccount: !Ref AWS::AccountId}

  DeadLetterAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A stage of Hinterland failed three times. Its function's log has the cause.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{Name: QueueName, Value: !GetAtt DeadLetterQueue.QueueName}]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  AlarmTopic:
    Type: AWS::SNS::Topic

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasEmail
    Properties:
      TopicArn: !Ref AlarmTopic
      Protocol: email
      Endpoint: !Ref AlarmEmail

  # ---- API. `sam local start-api` finds it only if it comes before the functions.

  Api:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Ref AWS::StackName
      ProtocolType: HTTP

  Integration:
    Type: AWS::ApiGatewayV2::Integration
    DependsOn: ApiPermission
    Properties:
      ApiId: !Ref Api
      IntegrationType: AWS_PROXY
      IntegrationUri: !Sub ${Timeline.Arn}:live # sam local cannot follow Timeline.Alias
      PayloadFormatVersion: "2.0"

  # The function knows its own paths, and answers any method but GET and HEAD with 405.
  Route:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: $default
      AuthorizationType: !If [IsPublic, NONE, AWS_IAM]
      Target: !Sub integrations/${Integration}

  Stage:
    Type: AWS::ApiGatewayV2::Stage
    Properties:
      ApiId: !Ref Api
      StageName: $default
      AutoDeploy: true
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: 50

  ApiPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref Timeline.Alias
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*

  # ---- Functions. SAM gives each its own role, and adds what its triggers and logs need. ListBucket has no prefix
  # condition, because S3 tells a missing object from a forbidden one only to those who may list the bucket.

  Ingest:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      CodeUri: functions/ingest
      Handler: hinterland.functions.ingest.IngestHandler
      LoggingConfig: {LogGroup: !Ref IngestLog}
      EphemeralStorage: {Size: 2048} # a personal archive's tweets wait there for its account file
      Events:
        # SAM names a trigger by joining its function's name and its own, so "Queue" would collide with IngestQueue.
        Messages:
          Type: SQS
          Properties:
            Queue: !GetAtt IngestQueue.Arn
            BatchSize: 1
            ScalingConfig: {MaximumConcurrency: !Ref ParallelFiles}
            FunctionResponseTypes: [ReportBatchItemFailures]
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: s3:ListBucket
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}
            - Effect: Allow
              Action: s3:GetObject
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}/uploads/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/shards/*
            - Effect: Allow
              Action: [s3:PutObject, s3:AbortMultipartUpload]
              Resource: !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/shards/*
            - Effect: Allow
              Action: [s3:PutObject, s3:DeleteObject]
              Resource: !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/reading/*
            - Effect: Allow
              Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
              Resource: !GetAtt Table.Arn
              Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [events]}}
            - Effect: Allow
              Action: sqs:SendMessage
              Resource: !GetAtt BuildQueue.Arn

  Geolocate:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      CodeUri: functions/geolocate
      Handler: hinterland.functions.geolocate.GeolocateHandler
      LoggingConfig: {LogGroup: !Ref GeolocateLog}
      Events:
        Messages:
          Type: SQS
          Properties:
            Queue: !GetAtt BuildQueue.Arn
            BatchSize: 1000
            MaximumBatchingWindowInSeconds: 20 # so that files uploaded together make few builds
            ScalingConfig: {MaximumConcurrency: 2}
            FunctionResponseTypes: [ReportBatchItemFailures]
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: s3:ListBucket
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}
            - Effect: Allow
              Action: s3:GetObject
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}/uploads/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/shards/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/reading/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/models/*
            - Effect: Allow
              Action: [s3:PutObject, s3:AbortMultipartUpload]
              Resource: !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/builds/*
            - Effect: Allow
              Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
              Resource: !GetAtt Table.Arn
              Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [events]}}
            - Effect: Allow
              Action: sqs:SendMessage
              Resource:
                - !GetAtt IngestQueue.Arn
                - !GetAtt BuildQueue.Arn
                - !GetAtt SweepQueue.Arn

  Corpus:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      CodeUri: functions/corpus
      Handler: hinterland.functions.corpus.CorpusHandler
      LoggingConfig: {LogGroup: !Ref CorpusLog}
      Events:
        Written:
          Type: S3
          Properties:
            Bucket: !Ref WorkBucket
            Events: s3:ObjectCreated:*
            Filter: {S3Key: {Rules: [{Name: prefix, Value: builds/}, {Name: suffix, Value: /users}]}}
      EventInvokeConfig:
        MaximumRetryAttempts: 2
        DestinationConfig: {OnFailure: {Type: SQS, Destination: !GetAtt DeadLetterQueue.Arn}}
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: s3:ListBucket
              Resource: !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}
            - Effect: Allow
              Action: s3:GetObject
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/builds/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/shards/*
            - Effect: Allow
              Action: [s3:PutObject, s3:AbortMultipartUpload]
              Resource: !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/builds/*/corpus
            - Effect: Allow
              Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
              Resource: !GetAtt Table.Arn
              Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [events]}}
            - Effect: Allow
              Action: sqs:SendMessage
              Resource:
                - !GetAtt BuildQueue.Arn
                - !GetAtt SweepQueue.Arn

  Train:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      CodeUri: functions/train
      Handler: hinterland.functions.train.TrainHandler
      LoggingConfig: {LogGroup: !Ref TrainLog}
      Events:
        Written:
          Type: S3
          Properties:
            Bucket: !Ref WorkBucket
            Events: s3:ObjectCreated:*
            Filter: {S3Key: {Rules: [{Name: prefix, Value: builds/}, {Name: suffix, Value: /corpus}]}}
      EventInvokeConfig:
        MaximumRetryAttempts: 2
        DestinationConfig: {OnFailure: {Type: SQS, Destination: !GetAtt DeadLetterQueue.Arn}}
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: s3:ListBucket
              Resource: !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}
            - Effect: Allow
              Action: s3:GetObject
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/builds/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/shards/*
            - Effect: Allow
              Action: [s3:PutObject, s3:AbortMultipartUpload]
              Resource: !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/builds/*/model
            - Effect: Allow
              Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
              Resource: !GetAtt Table.Arn
              Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [events]}}
            - Effect: Allow
              Action: sqs:SendMessage
              Resource:
                - !GetAtt BuildQueue.Arn
                - !GetAtt SweepQueue.Arn

  Publish:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      CodeUri: functions/publish
      Handler: hinterland.functions.publish.PublishHandler
      LoggingConfig: {LogGroup: !Ref PublishLog}
      Events:
        Written:
          Type: S3
          Properties:
            Bucket: !Ref WorkBucket
            Events: s3:ObjectCreated:*
            Filter: {S3Key: {Rules: [{Name: prefix, Value: builds/}, {Name: suffix, Value: /model}]}}
      EventInvokeConfig:
        MaximumRetryAttempts: 2
        DestinationConfig: {OnFailure: {Type: SQS, Destination: !GetAtt DeadLetterQueue.Arn}}
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: s3:ListBucket
              Resource: !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}
            - Effect: Allow
              Action: s3:GetObject
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/builds/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/shards/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/models/*
            - Effect: Allow
              Action: [s3:PutObject, s3:AbortMultipartUpload]
              Resource: !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/builds/*/placements
            - Effect: Allow
              Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
              Resource: !GetAtt Table.Arn
              Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [events]}}
            - Effect: Allow
              Action: [dynamodb:BatchWriteItem, dynamodb:Query]
              Resource: !GetAtt Table.Arn
              Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [builds/*]}}
            - Effect: Allow
              Action: sqs:SendMessage
              Resource:
                - !GetAtt BuildQueue.Arn
                - !GetAtt SweepQueue.Arn

  Sweep:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      CodeUri: functions/sweep
      Handler: hinterland.functions.sweep.SweepHandler
      LoggingConfig: {LogGroup: !Ref SweepLog}
      MemorySize: 1024
      Events:
        Messages:
          Type: SQS
          Properties:
            Queue: !GetAtt SweepQueue.Arn
            BatchSize: 100
            MaximumBatchingWindowInSeconds: 20
            ScalingConfig: {MaximumConcurrency: 2}
            FunctionResponseTypes: [ReportBatchItemFailures]
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: s3:ListBucket
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}
            - Effect: Allow
              Action: s3:GetObject
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}/uploads/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/builds/*/plan
            - Effect: Allow
              Action: s3:DeleteObject
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/builds/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/shards/*
            - Effect: Allow
              Action: dynamodb:BatchGetItem
              Resource: !GetAtt Table.Arn
              Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [events]}}
            - Effect: Allow
              Action: [dynamodb:BatchWriteItem, dynamodb:Query]
              Resource: !GetAtt Table.Arn
              Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [builds/*]}}
            - Effect: Allow
              Action: sqs:SendMessage
              Resource: !GetAtt SweepQueue.Arn

  Interest:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      CodeUri: functions/interest
      Handler: hinterland.functions.interest.InterestHandler
      LoggingConfig: {LogGroup: !Ref InterestLog}
      Events:
        Messages:
          Type: SQS
          Properties:
            Queue: !GetAtt LabelsQueue.Arn
            BatchSize: 100
            MaximumBatchingWindowInSeconds: 20
            ScalingConfig: {MaximumConcurrency: 2}
            FunctionResponseTypes: [ReportBatchItemFailures]
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: s3:ListBucket
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}
            - Effect: Allow
              Action: s3:GetObject
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}/labels/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}/uploads/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/models/*
            - Effect: Allow
              Action: [s3:PutObject, s3:AbortMultipartUpload, s3:DeleteObject]
              Resource: !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/models/*
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !GetAtt Table.Arn
              Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [events]}}
            - Effect: Allow
              Action: sqs:SendMessage
              Resource: !GetAtt BuildQueue.Arn

  Timeline:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      CodeUri: functions/timeline
      Handler: hinterland.functions.timeline.TimelineHandler
      LoggingConfig: {LogGroup: !Ref TimelineLog}
      MemorySize: 1769 # one whole core
      Timeout: 29
      AutoPublishAlias: live
      AutoPublishAliasAllProperties: true
      SnapStart: {ApplyOn: PublishedVersions}
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: dynamodb:BatchGetItem
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !GetAtt Table.Arn
              Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [events]}}

  # ---- Logs

  IngestLog:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}
  GeolocateLog:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}
  CorpusLog:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}
  TrainLog:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}
  PublishLog:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}
  SweepLog:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}
  InterestLog:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}
  TimelineLog:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}

Outputs:
  Step1:
    Description: Add dumps to an event and wait for its build.
    Value: !Sub ./hinterland run dump.jsonl.gz --event my-event --country CL --stack ${AWS::StackName}
  Step2:
    Description: Open the page with your own credentials.
    Value: !Sub ./hinterland serve --stack ${AWS::StackName}
  Timelines:
    Description: The timeline route. Sign requests with SigV4, unless PublicRead is true.
    Value: !Sub ${Api.ApiEndpoint}/events/my-event/timeline
  UploadsBucket:
    Description: 'Or copy dumps, and an event.json such as {"country": "CL"}, to uploads/my-event/ in this bucket.'
    Value: !Ref UploadsBucket
  WorkBucket:
    Description: The functions' own bucket. Both buckets stay when the stack is deleted.
    Value: !Ref WorkBucket
  DeadLetterQueue:
    Description: Work that failed three times.
    Value: !Ref DeadLetterQueue
  Table:
    Description: For --stack.
    Value: !Ref Table
  IngestQueue:
    Description: For --stack.
    Value: !Ref IngestQueue
  BuildQueue:
    Description: For --stack.
    Value: !Ref BuildQueue
  SweepQueue:
    Description: For --stack.
    Value: !Ref SweepQueue
